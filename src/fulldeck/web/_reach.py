"""Where other devices can reach this server, or how to start it so that they can."""

import ipaddress
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")  # these lead to no friend


class Reach(NamedTuple):
    addresses: list[str]
    command: str | None


def reach_of(host: str, port: int, data: str, games: Sequence[str]) -> Reach:
    bound = ipaddress.ip_address(host)
    if not bound.is_loopback:
        hosts = _own_addresses(bound.version) if bound.is_unspecified else [host]
        return Reach([address_of(each, port) for each in hosts], None)
    words = [sys.executable, "-m", "fulldeck", "serve", "--host", "0.0.0.0", "--port", str(port)]
    for flag, path in [("--data", data), *(("--game", game) for game in games)]:
        words += [flag, str(Path(path).resolve())]
    return Reach([], subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))


def address_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _own_addresses(version: int) -> list[str]:
    """Those of a home network first."""
    found = [
        ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(_VIRTUAL)
        for each in adapter.ips
    ]
    usable = [
        ip for ip in found if ip.version == version and not (ip.is_loopback or ip.is_link_local)
    ]
    return sorted(map(str, usable), key=lambda ip: not ip.startswith("192.168."))
