"""Where other devices can reach this server, or how to start it so that they can."""

import ipaddress
import socket
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import ifaddr

from fulldeck._shell import command_line

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")  # these lead to no friend
# Reserved for documentation (RFC 5737 and 3849), so only the default route leads there.
_FAR_AWAY = {4: (socket.AF_INET, "203.0.113.1"), 6: (socket.AF_INET6, "2001:db8::1")}


class Reach(NamedTuple):
    addresses: list[str]
    command: str | None


def reach_of(host: str, port: int, data: str, games: Sequence[str], bots: str = "strong") -> Reach:
    bound = ipaddress.ip_address(host)
    if not bound.is_loopback:
        hosts = _own_addresses(bound.version) if bound.is_unspecified else [host]
        return Reach([address_of(each, port) for each in hosts], None)
    words = [sys.executable, "-m", "fulldeck", "serve", "--host", "0.0.0.0", "--port", str(port)]
    for flag, path in [("--data", data), *(("--game", game) for game in games)]:
        words += [flag, str(Path(path).resolve())]
    if bots != "strong":
        file, colon, function = bots.rpartition(":")
        words += ["--bots", f"{Path(file).resolve()}:{function}" if colon else bots]
    return Reach([], command_line(words))


def address_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _own_addresses(version: int) -> list[str]:
    """The default route's first, and then those of a home network."""
    found = [
        ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(_VIRTUAL)
        for each in adapter.ips
    ]
    usable = [
        ip for ip in found if ip.version == version and not (ip.is_loopback or ip.is_link_local)
    ]
    routed = _default_routes_address(version)
    return sorted(map(str, usable), key=lambda ip: (ip != routed, not ip.startswith("192.168.")))


def _default_routes_address(version: int) -> str | None:
    family, far_away = _FAR_AWAY[version]
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((far_away, 9))  # for UDP this picks a route, and sends nothing
            return str(probe.getsockname()[0])
    except OSError:  # a network with no way out
        return None
