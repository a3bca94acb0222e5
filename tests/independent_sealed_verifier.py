"""A second verifier of sealed deals, from docs/proof-formats.md and the standard library alone."""

import hashlib
import json
import re
import struct
from collections import Counter

TERMS = ("version", "pack", "game", "plan", "sources", "pledges", "hash")


def _need(condition, what):
    if not condition:
        raise ValueError(f"invalid: {what}")


def _h(use, *values):
    parts = [str(value).encode() for value in (f"fulldeck {use} 2", *values)]
    return hashlib.shake_256(b"".join(len(p).to_bytes(8, "big") + p for p in parts)).hexdigest(32)


def _shuffle(items, seed):
    items, stream = list(items), hashlib.shake_256(b"fulldeck shuffle 1" + bytes(9) + seed.encode())
    # A word is skipped less than once in 400,000 draws, so 1,000 spare words are plenty.
    words = (word for (word,) in struct.iter_unpack(">I", stream.digest(4 * (len(items) + 1000))))
    for i in range(len(items) - 1, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        items[i], items[j] = items[j], items[i]
    return items


def _text(value, pattern):
    return type(value) is str and re.fullmatch(pattern, value, re.DOTALL)


def _object(pairs):
    _need(len(dict(pairs)) == len(pairs), "a field is repeated")
    return dict(pairs)


def _load(text, kind, *extra):
    try:
        doc = json.loads(text, object_pairs_hook=_object)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    _need(type(doc) is dict and set(doc) == {"format", *TERMS, *extra}, "fields")
    _need(doc["format"] == f"fulldeck-{kind}", "format")
    _need(type(doc["version"]) is int and doc["version"] == 2, "version")
    return doc


def verify(receipt_text, commitment_text):
    """Return {position: card code}, or raise ValueError if either document is invalid."""
    receipt = _load(receipt_text, "receipt", "salts", "seals", "opened")
    commitment = _load(commitment_text, "commitment")
    _need(all(receipt[name] == commitment[name] for name in TERMS), "the terms differ")
    _, pack, game, plan, sources, pledges, digest = (receipt[name] for name in TERMS)
    salts, seals, opened = receipt["salts"], receipt["seals"], receipt["opened"]
    _need(all(type(value) is list for value in (plan, sources, seals, opened)), "not a list")
    _need(type(pack) is str and type(pledges) is dict and type(salts) is dict, "wrong type")
    cards = pack.split(" ")
    _need(len(cards) <= 10_000 and all(_text(c, "[A2-9TJQK][hcds]|X[rb]") for c in cards), "pack")
    _need(game is None or _text(game, ".{1,40}"), "game")
    _need(len(plan) <= len(cards), "the plan is longer than the pack")
    _need(all(_text(p, ".{1,40}") and not _text(p, "stock|[0-9-]+") for p in plan), "pile")
    _need(all(_text(name, ".{1,200}") and name.strip() for name in sources), "source")
    _need(1 <= len(sources) == len(set(sources)) <= 200, "sources")
    _need(set(pledges) <= set(sources) == set(salts), "the pledges or salts name other sources")
    _need(all(_text(salt, ".{0,1000}") for salt in salts.values()), "salt")
    _need(all(_h("pledge", salts[name]) == pledges[name] for name in pledges), "broken pledge")
    _need(all(_text(seal, "[0-9a-f]{64}") for seal in seals), "seal")
    _need(len(cards) == len(seals) == len(set(seals)), "seals")
    named = [text for name in sources for text in (name, pledges.get(name, ""))]
    terms = (pack, game or "", len(plan), *plan, len(sources), *named)
    _need(_h("commitment", *terms, *seals) == digest, "hash")
    dealt = _shuffle(seals, _h("deal", digest, *(salts[name] for name in sources)))
    shown, last = {}, -1
    for item in opened:
        _need(type(item) is dict and set(item) == {"position", "card", "nonce"}, "opened card")
        position, card, nonce = item["position"], item["card"], item["nonce"]
        _need(type(position) is int and last < position < len(cards), "position")
        _need(type(card) is str and _text(nonce, "[0-9a-f]{64}"), "card or nonce")
        _need(_h("seal", card, nonce) == dealt[position], "the card does not open its seal")
        shown[position], last = card, position
    _need(not Counter(shown.values()) - Counter(cards), "a card is opened too often")
    return shown
