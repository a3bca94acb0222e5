"""The command line: arguments in, text or JSON out."""

import gc
import os
import sys

_INTERRUPTED = 130
# Loading NumPy and Numba makes many objects and no garbage; searching them only slows the start.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    """Run `fulldeck` and exit."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        # Imported here, so that Ctrl-C gives no traceback while Click loads either.
        from fulldeck.cli._app import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = _INTERRUPTED
    if status == _INTERRUPTED:
        os._exit(status)  # a normal exit would wait for any thread that is compiling a kernel
    gc.freeze()  # and would slow the exit
    sys.exit(status)
