"""Everything that a request gives, wherever it gives it, so that nothing is ignored."""

import json
import re
from typing import Any

from fastapi import Request

from fulldeck.errors import quoted
from fulldeck.web._replies import RefusedError

# Clients add these so that no cache answers for us, which they have done once they are here.
_CACHE_BUSTER = re.compile(r"_.*|t|ts|timestamp|nocache|cachebust|cb|[0-9.]+")
_FORM, _MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"


def query_of(request: Request) -> list[tuple[str, Any]]:
    pairs = request.query_params.multi_items()
    return [(name, value) for name, value in pairs if not _CACHE_BUSTER.fullmatch(name)]


async def body_of(request: Request) -> list[tuple[str, Any]]:
    """The fields of a form or of a JSON object, whatever the method."""
    if not (body := (await request.body()).strip()):
        return []
    kind = request.headers.get("content-type", "").partition(";")[0].strip()
    # Many clients label any text as a form, so JSON is known by its brace.
    if kind not in (_FORM, _MULTIPART) or body.startswith(b"{"):
        return list(json_object(body).items())
    if kind == _MULTIPART and not body.endswith(b"--"):  # the parser would drop its last field
        raise RefusedError(400, "The form is cut short.")
    try:
        return (await request.form(max_files=0)).multi_items()
    except ValueError:
        raise RefusedError(400, "The form cannot be read.") from None


def json_object(body: bytes) -> dict[str, Any]:
    try:
        found = json.loads(body, object_pairs_hook=agreed)
    except (ValueError, RecursionError):
        found = ()
    if not isinstance(found, dict | None):
        raise RefusedError(400, "The body must be a form or a valid JSON object.")
    return found or {}


def agreed(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A name may come more than once, but only with one value."""
    values: dict[str, Any] = {}
    for name, value in pairs:
        if values.setdefault(name, value) is not value and values[name] != value:
            raise RefusedError(400, f"{quoted(name)} is given twice, with different values.")
    return values
