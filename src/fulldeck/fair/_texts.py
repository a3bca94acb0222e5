"""The texts that go into a proof's hashes, and their one encoding."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice

from fulldeck import packs
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Hand

SECRET_BYTES = 32
_MOST_SOURCES = 200
_LONGEST_TEXT = 10_000


def written_pack(text: str) -> tuple[Card, ...]:
    pack = packs.of(text)
    if Hand(pack).code != text:
        raise ArgumentError("the pack must be card codes separated by single spaces, as in 'Ah Tc'")
    return pack


def in_source_order(sources: tuple[str, ...], salts: Mapping[str, str]) -> dict[str, str]:
    """One salt for each source, in the committed order."""
    check_salt_texts(salts)
    for name in salts:
        if name not in sources:
            raise ArgumentError(f"{quoted(name)} is not among the sources, {quoted(list(sources))}")
    for name in sources:
        if name not in salts:
            raise ArgumentError(f"the salt from {quoted(name)} is missing")
    return {name: salts[name] for name in sources}


def check_hex(text: object, what: str) -> None:
    if not isinstance(text, str) or len(text) != 2 * SECRET_BYTES or text.strip("0123456789abcdef"):
        raise ArgumentError(f"{what} is {2 * SECRET_BYTES} lower-case hexadecimal digits")


def check_salt_texts(salts: object) -> None:
    if not isinstance(salts, Mapping):
        raise ArgumentError(f"salts go by source, as in {{'seat 1': 'text'}}, not {quoted(salts)}")
    for name, salt in salts.items():
        check_text(salt, f"the salt from {quoted(name)}")


def checked_sources(sources: Iterable[str]) -> tuple[str, ...]:
    if isinstance(sources, str) or not isinstance(sources, Iterable):
        raise ArgumentError(f"sources is a list of names such as ['seat 1'], not {quoted(sources)}")
    names = tuple(islice(sources, _MOST_SOURCES + 1))
    if not 1 <= len(names) <= _MOST_SOURCES:
        raise ArgumentError(
            f"a commitment names at least 1 salt source, and at most {_MOST_SOURCES}"
        )
    for name in names:
        check_text(name, "a source's name")
        if not name.strip():
            raise ArgumentError("a source's name cannot be blank")
    ((commonest, times),) = Counter(names).most_common(1)
    if times > 1:
        raise ArgumentError(f"the source {quoted(commonest)} is named twice")
    return names


def check_text(text: object, what: str, longest: int = _LONGEST_TEXT) -> None:
    if not isinstance(text, str) or text.encode(errors="ignore").decode() != text:
        raise ArgumentError(f"{what} must be valid text, not {quoted(text)}")
    if len(text) > longest:
        raise ArgumentError(f"{what} is too long: the limit is {longest:,} characters")


def encoded(*parts: str) -> bytes:
    """Each part's length and then its bytes, so that no two lists of parts encode alike."""
    return b"".join(len(data).to_bytes(8, "big") + data for data in map(str.encode, parts))
