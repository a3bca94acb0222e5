"""A second verifier, from docs/proof-formats.md and the standard library alone."""

import hashlib
import hmac
import json


def encode(*texts):
    return b"".join(len(text.encode()).to_bytes(8, "big") + text.encode() for text in texts)


def verify(receipt_text, commitment_text):
    receipt, promised = json.loads(receipt_text), json.loads(commitment_text)
    assert (promised["format"], promised["version"]) == ("fulldeck-commitment", 1)
    assert (receipt["format"], receipt["version"]) == ("fulldeck-receipt", 1)
    assert all(
        receipt[key] == promised[key] for key in ("pack", "hands", "cards", "sources", "hash")
    )
    secret, sources, salts = receipt["secret"], receipt["sources"], receipt["salts"]
    assert len(bytes.fromhex(secret)) == 32
    assert sources
    assert sorted(salts) == sorted(sources)
    terms = [receipt["pack"], str(receipt["hands"]), str(receipt["cards"]), *sources]
    digest = hashlib.sha256(encode("fulldeck commitment 1", secret, *terms)).hexdigest()
    assert digest == receipt["hash"]
    message = encode("fulldeck deal 1", digest, *(salts[name] for name in sources))
    seed = hmac.new(secret.encode(), message, "sha256").hexdigest()
    cards = receipt["pack"].split(" ")
    stream = hashlib.shake_256(b"fulldeck shuffle 1\0" + bytes(8) + seed.encode())
    data = stream.digest(8 * len(cards) + 64)
    words = (int.from_bytes(data[at : at + 4], "big") for at in range(0, len(data), 4))
    for i in range(len(cards) - 1, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    assert " ".join(cards) == receipt["order"]
    return cards
