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
STOPPING = "The server is stopping."


def reply(content: object, status: int = 200) -> Response:
    # As ASCII, since users' text may hold what UTF-8 cannot.
    return Response(json.dumps(content), status, media_type="application/json")


def refusal(status: int, message: str) -> Response:
    return reply({"success": False, "error": message}, status)


def first_fault(errors: Any) -> str:
    """Of those that Pydantic found. It leaves out the input, which may be long or secret."""
    fault = errors[0]
    if fault["type"] in ("json_invalid", "model_attributes_type"):
        return "Send a valid JSON object, with the header Content-Type: application/json."
    field, *within = [part for part in fault["loc"] if part != "body"] or ["the body"]
    places = "".join(f"[{part}]" for part in within if isinstance(part, int))
    return f"{str(field)[:40]}{places}: {fault['msg']}"
