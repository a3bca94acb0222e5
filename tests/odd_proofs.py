"""Receipts and commitments as bytes, whole and mutated, for two verifiers to agree on."""

import json
import random
from dataclasses import replace

from oracles import alterations

from fulldeck import packs
from fulldeck.fair import _sealed
from fulldeck.fair._terms import Terms

SECRET = "5e" * 32
PACK = packs.of("As Kd Xr 2c As")
ODD_TEXTS = ["", " ", "\x1c\x85", "\ufeff", "\u200b", "\u3000", "stock", "-1", "__proto__", "a\n"]
ODD_TEXTS += ["😀" * size for size in (40, 41, 200, 201, 1000, 1001)] + ["x" * 10_000, "x" * 10_001]
ODD_VALUES = [None, True, 0, 1, 2.0, "", "2", [], {}, [[]], ["a"], {"a": 1}, 10**30]
SEALED = _sealed.SealedTerms(PACK, "snap", ("a", "b"), ("ann", "7"), {})
PLAIN = Terms(PACK, 2, 2, ("ann", "7"))


def dealt(terms, salt="pepper", secret=SECRET):
    """A receipt and its commitment whose hashes are right, whether or not the terms are allowed."""
    salts = dict.fromkeys(terms.sources, salt)
    promised = {"version": terms.version} | terms.commitment(secret)
    lax = type("Lax", (type(terms),), {"checked_salts": lambda _, salts: salts})(**vars(terms))
    revealed = promised | lax.revealed(secret, salts, None)
    return {"format": "fulldeck-receipt"} | revealed, {"format": "fulldeck-commitment"} | promised


def with_odd_terms():
    for text in ODD_TEXTS:
        yield dealt(replace(SEALED, game=text))
        yield dealt(replace(SEALED, plan=(text,)))
    for terms in (SEALED, PLAIN):
        for text in ODD_TEXTS:
            yield dealt(replace(terms, sources=(text,)))
            yield dealt(terms, salt=text)
        for sources in ((), ("a", "a"), *(tuple(map(str, range(size))) for size in (200, 201))):
            yield dealt(replace(terms, sources=sources))
        for half in dealt(terms, salt="\ufffd"), dealt(replace(terms, sources=("\ufffd",))):
            yield json.loads(json.dumps(half).replace("\\ufffd", "\\ud800"))
    for plan in ((), ("a",) * 5, ("a",) * 6):
        yield dealt(replace(SEALED, plan=plan))
    for pledges in ({"ann": ""}, {"ann": "0" * 64}, {"bob": _sealed._hash("pledge", "pepper")}):
        yield dealt(replace(SEALED, pledges=pledges))
    for hands, cards in ((0, 1), (1, 0), (-1, -1), (5, 1), (3, 2)):
        yield dealt(replace(PLAIN, hands=hands, cards=cards))
    yield dealt(PLAIN, secret=SECRET.upper())
    yield dealt(SEALED)[0], dealt(PLAIN)[1]


def with_odd_fields(receipt, commitment):
    yield from ((other, commitment) for other in alterations(receipt))
    yield from ((receipt, other) for other in alterations(commitment))
    for value in ODD_VALUES:
        yield value, commitment
        for name in [*receipt, "extra"]:
            yield receipt | {name: value}, commitment
            if name in commitment:
                yield receipt, commitment | {name: value}
                yield receipt | {name: value}, commitment | {name: value}
        for card in receipt.get("opened", [])[:2]:
            yield receipt | {"opened": [value]}, commitment
            for name in card:
                yield receipt | {"opened": [card | {name: value}]}, commitment


def respelt(text):
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"):
        yield text.encode(encoding)
        yield text.encode(encoding)[:-1]
    for edge in ("\ufeff\ufeff\ufeff", " \ufeff", "\r\n\t", "\xa0", "\x0c", "\0", "{}"):
        yield from ((edge + text).encode(), (text + edge).encode())
    for old, new in [
        *((": 0,", f": {zero},") for zero in ("-0", "0.0", "0e0", "00", "false", "NaN")),
        ('"hash"', '"\\u0068ash"'),
        ('"hash"', '"\\u0068ash": 1, "hash"'),
        ('"ann": ', '"ann" : "", "ann"\n: '),
        ('"nonce"', '"card": "As", "nonce"'),
        ("As Kd", "As  Kd"),
    ]:
        yield text.replace(old, new).encode()
    chance = random.Random(1)
    for _ in range(150):
        data = bytearray(text.encode())
        data[chance.randrange(len(data))] = chance.choice(b' \n"\\,:0e.{}[]\xff\0')
        yield bytes(data)


def odd_proofs():
    pledged = replace(SEALED, pledges={"7": _sealed._hash("pledge", "pepper")})
    documents = list(with_odd_terms())
    for whole in (dealt(pledged), dealt(PLAIN)):
        documents += with_odd_fields(*whole)
        receipt, commitment = map(json.dumps, whole)
        yield from ((other, commitment.encode()) for other in respelt(receipt))
        yield from ((receipt.encode(), other) for other in respelt(commitment))
    for pair in documents:
        yield tuple(json.dumps(document).encode() for document in pair)
