"""Where Windows' shells differ: in the commands that we print, and in those that we are given."""

import glob
import re
import shlex
import sys
from collections.abc import Iterable

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


def command_line(words: Iterable[str]) -> str:
    """The words, quoted for this system's shell."""
    if sys.platform != "win32":
        return shlex.join(words)
    # Not `subprocess.list2cmdline`, which leaves `&` and brackets for the shell to act on.
    # No file's name has a double quote in it there.
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words)


def with_wildcards_expanded(words: Iterable[str]) -> list[str]:
    """Windows' shells leave `*.json` for the program to expand."""
    if sys.platform != "win32":
        return list(words)
    expanded: list[str] = []
    for word in words:
        pattern = "*".join(map(glob.escape, word.split("*")))
        expanded += sorted(glob.glob(pattern)) or [word]  # noqa: PTH207 (Path takes no drive)
    return expanded
