"""Versioned JSON documents: saved tables, secrets, commitments and receipts."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from types import UnionType
from typing import Any, TypeAlias, get_args

from fulldeck._base.storage.files import check_size
from fulldeck.errors import FileError, quoted

MAX_DEPTH = 32

# A type, an exact value, a union or tuple of choices, a list of one shape, or an object's fields.
Shape: TypeAlias = Any

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_UNFINISHED_WORD = re.compile(r"[\w.\\-]*+\s*")
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


@dataclass(frozen=True)
class Format:
    """A kind of document: its name, its version, each field's shape, and the version before."""

    name: str
    version: int
    fields: dict[str, Shape]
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
        return self.version_and_fields(text, source)[1]

    def version_and_fields(self, text: str, source: str) -> tuple[int, dict[str, Any]]:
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
            return self.older.version_and_fields(text, source)
        check_shape(document, self.fields, source)
        return version, document


def check_shape(value: Any, shape: Shape, source: str, path: str = "") -> None:
    """Refuse JSON that has another shape. `path` says where in the document the value lies."""
    where = f"{source}: {path!r}" if path else source
    for choice in choices_of(shape):
        if isinstance(choice, dict) and isinstance(value, dict):
            for name, inner in choice.items():
                if name not in value:
                    raise FileError(f"{where} lacks the field {name!r}")
                check_shape(value[name], inner, source, f"{path}.{name}" if path else name)
            for name in value.keys() - choice.keys():
                raise FileError(f"{where} has an unknown field, {quoted(name)}")
            return
        if isinstance(choice, list) and isinstance(value, list):
            for at, item in enumerate(value):
                check_shape(item, choice[0], source, f"{path}[{at}]")
            return
        if type(value) is choice or (type(value) is type(choice) and value == choice):
            return
    raise FileError(f"{where} cannot be {quoted(value)}")


def choices_of(shape: Shape) -> tuple[Shape, ...]:
    if isinstance(shape, UnionType):
        return get_args(shape)
    return shape if isinstance(shape, tuple) else (shape,)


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
