"""Windows, macOS and Safari, each by simulation."""

import asyncio
import ctypes
import io
import json
import re
import socket
import subprocess
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import httpx
import ifaddr
import pytest
import uvicorn
from servers import running
from starlette.responses import PlainTextResponse

from fulldeck import _shell
from fulldeck.cli import _output
from fulldeck.cli._app import run
from fulldeck.web import _listener, _reach


@pytest.fixture
def redirected(monkeypatch, tmp_path):
    """The bytes that `>` saves on Windows."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        saved = io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n")
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", saved)
            assert run(list(arguments)) == 0
        return saved.buffer.getvalue()

    return command


def test_the_checkers_script_fits_its_digest_when_saved_under_cp1252(redirected):
    page = redirected("checker").decode("ascii").replace("\r\n", "\n")  # as HTML's parser does
    script = re.search('<script type="module">(.*)</script>', page, re.DOTALL)[1]
    assert f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'" in page


def test_proofs_saved_under_cp1252_keep_their_names_and_verify(redirected, tmp_path):
    (tmp_path / "c.json").write_bytes(redirected("commit", "s", "--source", "Zoë 李"))
    redirected("deal", "--secret", "s", "--salt", "Zoë 李=é♠")
    (tmp_path / "r.json").write_bytes(redirected("reveal", "s"))
    found = json.loads(redirected("verify", "r.json", "c.json", "--json").decode("ascii"))
    assert (found["verified"], found["salts"]) == (True, {"Zoë 李": "é♠"})


def test_pages_keep_their_types_whatever_the_registry_says(tmp_path):
    registry = """import mimetypes
for suffix in ".js", ".css", ".html": mimetypes.add_type("text/plain", suffix)"""
    wanted = {
        "/": "text/html",
        "/pages/lib/base.css": "text/css",
        "/pages/table.js": "text/javascript",
        "/pages/proof.js": "text/javascript",
    }
    with running(tmp_path / "data", before=registry) as client:
        types = {path: client.get(path).headers["content-type"].split(";")[0] for path in wanted}
    assert types == wanted


@pytest.mark.parametrize("virtual", ["{5A1B-VirtualBox}", "bridge100"])
@pytest.mark.parametrize("real", ["10.0.0.7", "192.168.178.20"])
def test_the_default_routes_address_comes_first(monkeypatch, virtual, real):
    ips = {virtual: "192.168.56.1", "en0": real}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    network = MagicMock()
    monkeypatch.setattr(_reach, "socket", network)
    probe = network.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = (real, 50000)
    both = [f"http://{real}:80/", "http://192.168.56.1:80/"]
    assert _reach.reach_of("0.0.0.0", 80, "data", []).addresses == both
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]

    probe.connect.side_effect = OSError("Network is unreachable")
    assert set(_reach.reach_of("0.0.0.0", 80, "data", []).addresses) == set(both)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("match.json", "match.json"),
        ("my match.json", '"my match.json"'),
        ("Ann&Bob's(2).json", '"Ann&Bob\'s(2).json"'),
    ],
)
def test_printed_commands_suit_cmd_exe(cli, monkeypatch, name, written):
    monkeypatch.setattr(_shell, "sys", SimpleNamespace(platform="win32"))
    out = cli("play", "hearts", "--save", name, "--bots", "random", typed="quit\n").out
    assert out.endswith(f"To go on: fulldeck play --bots random --save {written}\n")
    assert _reach.reach_of("127.0.0.1", 80, name, []).command.endswith(written.lstrip('"'))
    assert _shell.command_line([r"C:\Users\Zoë\a.json"]) == r"C:\Users\Zoë\a.json"


def test_wildcards_are_expanded_on_windows(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(_shell, "sys", SimpleNamespace(platform="win32"))
    assert cli("commit", "[1] a.secret", "--source", "*none").status == 0
    assert "*none" in cli("commit", "[1] *.secret", "--again").out


@pytest.mark.parametrize("can_obey", [True, False])
def test_the_classic_console_gets_colour_or_plain_text(monkeypatch, can_obey):
    class Console(io.StringIO):
        mode = 0x3

        def isatty(self):
            return True

        def fileno(self):
            return 1

        def write(self, text):
            assert self.mode & 0x4 or "\x1b" not in text
            return super().write(text)

    def get_mode(handle, mode):
        mode._obj.value = console.mode
        return True

    def set_mode(handle, mode):
        console.mode = mode if can_obey else console.mode
        return can_obey

    console = Console()
    kernel = SimpleNamespace(GetConsoleMode=get_mode, SetConsoleMode=set_mode)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    monkeypatch.setattr(_output, "sys", SimpleNamespace(platform="win32", stdout=console))
    monkeypatch.setattr(sys, "stdout", console)
    monkeypatch.setenv("NO_COLOR", "")
    monkeypatch.setenv("TERM", "")
    _output.say("Ace of Hearts")
    shown = "\x1b[31mAce of Hearts\x1b[0m\n" if can_obey else "Ace of Hearts\n"
    assert (console.getvalue(), console.mode) == (shown, 0x7 if can_obey else 0x3)


@pytest.mark.parametrize("is_port_taken", [False, True])
def test_a_failed_accept_under_the_proactor_loop(is_port_taken, monkeypatch):
    monkeypatch.setattr(_listener, "log", log := Mock())
    listener = _listener.listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    config = uvicorn.Config(PlainTextResponse("here"), lifespan="off", log_config=None)
    server = _listener.RelisteningServer(config)

    async def fail_an_accept():
        serving = asyncio.create_task(server.serve([listener]))
        while not server.started:
            await asyncio.sleep(0.01)
        asyncio.get_running_loop().remove_reader(listener)
        proactor_loop = Mock(call_soon=lambda step: step(), is_closed=lambda: False)
        proactor_loop._proactor.accept.side_effect = OSError(64, "network name is gone")
        BaseProactorEventLoop._start_serving(proactor_loop, None, listener)
        assert listener.fileno() == -1
        if is_port_taken:
            with socket.create_server(("127.0.0.1", port)):
                await serving
            assert f"port {port}" in log.error.call_args[0][0]
            return
        while server.servers[0].sockets[0].fileno() == -1:
            await asyncio.sleep(0.01)
        async with httpx.AsyncClient(trust_env=False) as client:
            assert (await client.get(f"http://127.0.0.1:{port}/")).text == "here"
        server.should_exit = True
        await serving

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(asyncio.wait_for(fail_an_accept(), 30))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_powershell_profile_keeps_its_encoding(cli, monkeypatch, tmp_path, encoding):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: "Zo%C3%AB.ps1\n")
    profile, before = tmp_path / "Zoë.ps1", "\ufeffecho 'é'"
    profile.write_bytes(before.encode(encoding))
    for _ in range(2):
        assert cli("--install-completion", "powershell").status == 0
    assert profile.read_text(encoding) == f'{before}\n. "$HOME/.config/powershell/fulldeck.ps1"\n'


def test_style_sheets_have_fallbacks_for_safari_17():
    pages = files("fulldeck.web._tables") / "pages"
    css = "".join(page.read_text("utf-8") for page in pages.rglob("*.css"))
    assert "user-select" in css
    for rule in re.findall("{([^{}]*)}", css):
        for declaration in re.findall(r"\s((?:user-select|backdrop-filter):.*;)", rule):
            assert f"-webkit-{declaration}" in rule
    unguarded = re.sub(r"@supports \([\w-]+: safe .*?\n}", "", css, flags=re.DOTALL)
    assert not re.findall(r"[\w-]+: safe .*", unguarded)
    assert not re.findall(r"::backdrop {[^}]*var\(", css)  # it inherits nothing before 17.4
