"""Versioned JSON documents: saved tables, secrets, commitments and receipts."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from types import UnionType
from typing import Any

from fulldeck._base.storage.files import check_size
from fulldeck.errors import FileError, quoted

MAX_DEPTH = 32

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_UNFINISHED_WORD = re.compile(r"[\w.\\-]*+\s*")
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


@dataclass(frozen=True)
class Format:
    """A kind of document: its name, its version, the type of each field, and the version before."""

    name: str
    version: int
    fields: Mapping[str, type | UnionType]
    older: "Format | None" = None

    def dumps(self, fields: Mapping[str, object], *, indent: int | None = 2) -> str:
        """JSON text that `loads` is sure to accept."""
        document = {"format": self.name, "version": self.version, **fields}
        text = json.dumps(document, indent=indent, ensure_ascii=False, allow_nan=False)
        # Other alphabets stay readable; what could hide, or steer a terminal, is escaped.
        text = re.sub("[^\n -~]", lambda found: _readable(found[0]), text)
        self.loads(text + "\n", f"the {self.name} document")
        return text

    def loads(self, text: str, source: str) -> dict[str, Any]:
        """The checked fields of a document. `source` says in errors where it came from."""
        document = parse_json(text, source)
        found = document.pop("format", None) if isinstance(document, dict) else None
        if found != self.name:
            hint = f", but {quoted(found)}" if found else ""
            raise FileError(f"{source} is not a {self.name} document{hint}")
        version = document.pop("version", None)
        if type(version) is not int or version < 1:
            raise FileError(f"{source} has no valid version: found {quoted(version)}")
        if version > self.version:
            raise FileError(
                f"{source} is from a newer fulldeck: its version is {quoted(version)}, "
                f"and this release reads up to {self.version}"
            )
        if self.older and version < self.version:
            return self.older.loads(text, source)
        for name, kind in self.fields.items():
            if name not in document:
                raise FileError(f"{source} lacks the field {name!r}")
            if not isinstance(document[name], kind) or isinstance(document[name], bool):
                raise FileError(f"{source}: {name!r} cannot be {quoted(document[name])}")
        for name in document.keys() - self.fields.keys():
            raise FileError(f"{source} has an unknown field, {quoted(name)}")
        return dict(document)


def parse_json(text: str, source: str) -> Any:
    """Any JSON value, within the limits of size and depth, and with no key given twice."""
    if not isinstance(text, str):
        raise FileError(f"{source} must be JSON text, not {quoted(text)}")
    check_size(text, source)
    text = text.lstrip("\ufeff")
    check_depth(text, source)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError as error:
        raise FileError(f"{source} {_fault(text, error)}") from None


def _fault(text: str, error: ValueError) -> str:
    if not text.strip():
        return "is empty"
    if isinstance(error, json.JSONDecodeError):
        if error.pos == 0:  # such as a file's name, given in place of what it holds
            return f"is not JSON text, but {quoted(text)}"
        if error.msg.startswith("Unterminated") or _UNFINISHED_WORD.fullmatch(text, error.pos):
            return f"is cut short: {error}"
        if error.msg.startswith("Invalid control") and text[error.pos] in "\r\n":
            return f"has a line break inside quotes, as if it had been wrapped: line {error.lineno}"
    return f"is not valid JSON: {error}"


def check_depth(text: str, source: str) -> None:
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", _STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise FileError(f"{source} is nested too deeply: the limit is {MAX_DEPTH} levels")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # Parsers disagree on which copy of a key wins, so two readers could see two documents.
    members = dict(pairs)
    if len(members) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {quoted(key)} appears twice")
    return members


def _readable(character: str) -> str:
    return character if character.isprintable() else json.dumps(character)[1:-1]
