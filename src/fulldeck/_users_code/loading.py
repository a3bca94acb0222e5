"""Running a Python file that a user names."""

import sys
import zlib
from pathlib import Path
from types import ModuleType

from fulldeck._base.storage.files import explained

SOURCES: dict[str, tuple[Path, bytes]] = {}  # by module, for `load_source` in another process


def load_file(path: str) -> ModuleType:
    """The file as a module. It can import the modules beside it, as under `python game.py`."""
    with explained("read", path):
        file = Path(path).resolve()
        source = file.read_bytes()
    return load_source(file, source)


def load_source(file: Path, source: bytes) -> ModuleType:
    name = f"{file.stem}_{zlib.crc32(bytes(file) + source):08x}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(file)
        if str(file.parent) not in sys.path:
            sys.path.append(str(file.parent))
        try:
            exec(compile(source, file, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
        SOURCES[name] = file, source
    return sys.modules[name]
