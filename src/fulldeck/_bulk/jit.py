"""Compiling kernels on first need, and caching them."""

import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core import event
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Word: TypeAlias = Any  # a machine integer inside a kernel

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Numba's cache sees edits to a kernel's own file, but not to the files of what it calls.
_BULK = Path(__file__).parent
_SHARED = [_BULK / "jit.py", _BULK / "intrinsics.py", _BULK.parent / "poker/_equity/totals.py"]
SOURCE_FILES = [*_SHARED, *_BULK.parent.rglob("*_kernels.py")]
_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(SOURCE_FILES)))

# Kernels allocate nothing, so they can do without reference counts (`_nrt`) on every array view.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def kernel(function: _Function) -> _Function:
    """A function that Python calls. It releases the GIL, so that threads run side by side."""
    function.__qualname__ += f"_{_SOURCES:08x}"  # the cache's files are named after this
    try:
        return cast(_Function, numba.njit(function, nogil=True, cache=True, **_OPTIONS))
    except RuntimeError:  # neither the package's folder nor the user's cache can be written
        return cast(_Function, numba.njit(function, nogil=True, **_OPTIONS))


def inlined(function: _Function) -> _Function:
    """A function that only kernels call."""
    compiled = numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(_Function, compiled)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Explains the first pause to a person who is watching."""

    given = False

    def on_start(self, event: Any) -> None:
        ours = event.data["dispatcher"].py_func.__module__.startswith("fulldeck.")
        if ours and not self.given and sys.stderr is not None and sys.stderr.isatty():
            self.given = True
            print("fulldeck: compiling kernels; later runs will reuse them", file=sys.stderr)

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _CompileNotice())
