"""Shell completion: Click's scripts, and where each shell wants its own."""

import codecs
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import click
from click import shell_completion

from fulldeck import ArgumentError, FileError
from fulldeck.errors import quoted

_VARIABLE = "_FULLDECK_COMPLETE"
# From the home folder: the script, the file that the shell starts with, and its line for us.
_PLACES = {
    "bash": (".bash_completions/fulldeck.sh", ".bashrc", 'source "$HOME/{script}"'),
    "zsh": (".zfunc/_fulldeck", ".zshrc", "fpath+=~/.zfunc; autoload -Uz compinit; compinit"),
    "fish": (".config/fish/completions/fulldeck.fish", "", ""),
    "powershell": (".config/powershell/fulldeck.ps1", "", '. "$HOME/{script}"'),
}
# Windows PowerShell's `>` makes a profile in UTF-16.
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def show(app: click.Command, shell: str) -> None:
    print(_completer(app, shell or _current_shell()).source())


def install(app: click.Command, shell: str) -> None:
    shell = shell or _current_shell()
    completer = _completer(app, shell)
    name, startup, line = _PLACES[completer.name]
    script = Path.home() / name
    if script.exists() and _VARIABLE.encode() not in script.read_bytes():
        raise FileError(f"{str(script)!r} is already there, and is not fulldeck's script; move it")
    if completer.name == "powershell":
        startup = _powershell_profile(shell)
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(completer.source(), "utf-8")
    if startup:
        _add_line(Path.home() / startup, line.format(script=name))
    print(f"{shell} completion installed in {script}; it works in new terminals")


def answer(app: click.Command, request: str) -> int:
    return shell_completion.shell_complete(app, {}, "fulldeck", _VARIABLE, request)


def _completer(app: click.Command, shell: str) -> shell_completion.ShellComplete:
    kind = shell_completion.get_completion_class("powershell" if shell == "pwsh" else shell)
    if kind is None:
        raise ArgumentError(f"completion is for {', '.join(_PLACES)} and pwsh, not {quoted(shell)}")
    return kind(app, {}, "fulldeck", _VARIABLE)


def _current_shell() -> str:
    """The shell that ran this command, where the system tells; or else the user's usual one."""
    names = [Path(os.environ.get("SHELL", "")).stem]
    with suppress(OSError):
        names.insert(0, Path(f"/proc/{os.getppid()}/comm").read_text("utf-8", "replace").strip())
    if os.name == "nt":
        names.append("pwsh" if shutil.which("pwsh") else "powershell")
    for name in names:
        if name in (*_PLACES, "pwsh"):
            return name
    raise ArgumentError("name your shell, as in --install-completion bash")


def _powershell_profile(shell: str) -> str:
    question = "[uri]::EscapeDataString($PROFILE)"  # in ASCII, whatever the console's code page
    try:
        answer = subprocess.check_output([shell, "-NoProfile", "-c", question], text=True)
    except (OSError, subprocess.CalledProcessError):
        raise ArgumentError(f"cannot run {shell}, to ask where its profile is") from None
    return unquote(answer.strip())


def _add_line(path: Path, line: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(0)
        content = file.read()
        encoding = _ENCODINGS.get(content[:2], "ascii")
        if line.encode(encoding) not in content:
            file.write(f"\n{line}\n".encode(encoding))
