"""JSON replies, and the one shape of every refusal."""

import json
from typing import Any

from fastapi import Response
from pydantic import BaseModel


class RefusedError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Refusal(BaseModel):
    success: bool
    error: str


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal, "description": "Refused"}}


def reply(content: object, status: int = 200) -> Response:
    # As ASCII, since users' text may hold what UTF-8 cannot.
    return Response(json.dumps(content), status, media_type="application/json")


def refusal(status: int, message: str) -> Response:
    return reply({"success": False, "error": message}, status)


def first_fault(errors: Any) -> str:
    """Of those that Pydantic found. It leaves out the input, which may be long or secret."""
    place = ".".join(str(part)[:40] for part in errors[0]["loc"] if part != "body")
    return f"{place or 'the body'}: {errors[0]['msg']}"
