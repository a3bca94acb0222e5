"""The fields of each document, in both versions. docs/proof-formats.md specifies them."""

from types import UnionType

from fulldeck._base.storage.documents import Format

_Fields = dict[str, type | UnionType]

_TERMS_1: _Fields = {"pack": str, "hands": int, "cards": int, "sources": list, "hash": str}
_TERMS_2: _Fields = {
    "pack": str,
    "game": str | None,
    "plan": list,
    "sources": list,
    "pledges": dict,
    "hash": str,
}
_SECRET_FIELDS: _Fields = {"secret": str, "salts": dict | None}


def _versions(kind: str, first: _Fields, second: _Fields) -> dict[int, Format]:
    older = Format(f"fulldeck-{kind}", 1, _TERMS_1 | first)
    return {1: older, 2: Format(older.name, 2, _TERMS_2 | second, older)}


COMMITMENT = _versions("commitment", {}, {})
SECRET = _versions("secret", _SECRET_FIELDS, _SECRET_FIELDS)
RECEIPT = _versions(
    "receipt",
    {"secret": str, "salts": dict, "order": str},
    {"salts": dict, "seals": list, "opened": list},
)
NEWEST = 2  # it reads the other too


def version_of(fields: dict[str, object]) -> int:
    return 2 if "plan" in fields else 1
