"""Compiling kernels on first need, and caching them."""

import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numpy.typing import NDArray

from fulldeck.errors import MissingExtraError

Array: TypeAlias = NDArray[Any]
Word: TypeAlias = Any  # a machine integer inside a kernel

_Function = TypeVar("_Function", bound=Callable[..., Any])

if numba.config.DISABLE_JIT:
    raise MissingExtraError("fulldeck's kernels cannot run uncompiled: unset NUMBA_DISABLE_JIT")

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
    compiled = numba.njit(function, nogil=True, **_OPTIONS)
    with suppress(RuntimeError):  # neither the package's folder nor the user's cache can be written
        compiled._cache = _DispensableCache(function)
    return cast(_Function, compiled)


def inlined(function: _Function) -> _Function:
    """A function that only kernels call."""
    compiled = numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(_Function, compiled)


class _DispensableCache(FunctionCache):  # type: ignore[misc]
    """Numba's cache, but a damaged file or a full disk only means compiling again."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # unpickling damaged bytes can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):  # saving reads the index too
            super().save_overload(sig, data)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Explains the first pause to a person who is watching."""

    given = False

    def on_start(self, event: Any) -> None:
        ours = str(event.data["dispatcher"].py_func.__module__).startswith("fulldeck.")
        if ours and not self.given and sys.stderr is not None and sys.stderr.isatty():
            self.given = True
            print("fulldeck: compiling kernels; later runs will reuse them", file=sys.stderr)

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _CompileNotice())
