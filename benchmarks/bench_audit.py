"""Auditing a log, as a whole process, beside only reading it and splitting its lines."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import best_times, peak_memory, require

from fulldeck import Hand, batch

AUDIT = """if True:
    import sys
    from fulldeck.cli._app import run
    run(["audit", *sys.argv[1:], "--json"])
"""

# For each form: what parts its fields, and how it writes a deck.
FORMS: dict[str, tuple[str | None, Callable[[Hand], str]]] = {
    "codes": (None, lambda deck: deck.code),
    "CSV of numbers": (",", lambda deck: ",".join(str(card.number) for card in deck)),
    "names": (",", str),
    "JSON Lines": (",", lambda deck: json.dumps({"deck": deck.code.split()})),
}
HANDS: dict[str, tuple[str | None, Callable[[Hand], str]]] = {
    "one hand of 2": (None, lambda deck: barred(deck, 1, 2)),
    "six hands of 2": (None, lambda deck: barred(deck, 6, 2)),
    "four hands of 13": (None, lambda deck: barred(deck, 4, 13)),
}


def barred(deck: Hand, hands: int, cards: int) -> str:
    codes = deck.code.split()
    return " | ".join(" ".join(codes[seat : hands * cards : hands]) for seat in range(hands))


def write_log(path: Path, write: Callable[[Hand], str], decks: int) -> None:
    with path.open("w") as log:
        for seed in range(decks // 10_000):
            hands = batch.to_hands(batch.shuffle(10_000, seed=seed))
            log.writelines(write(hand) + "\n" for hand in hands)


def measure(path: Path, form: str, decks: int, rounds: int) -> None:
    separator, write = (FORMS | HANDS)[form]
    arguments = ["--hands"] * (form in HANDS) + [str(path)]
    write_log(path, write, decks)
    memory = []

    def split() -> None:
        with path.open() as log:
            for line in log:
                line.split(separator)

    def audit() -> None:
        output, megabytes = peak_memory(AUDIT, *arguments)
        require(json.loads(output)["decks"] == decks, "the number of decks")
        memory.append(megabytes)

    ours, reading = best_times(audit, split, rounds=rounds)
    print(
        f"audit {decks:,} deals, {form}: {ours:.2f} s, {ours / reading:.1f} times reading and "
        f"splitting ({reading:.2f} s); peak memory {max(memory):.0f} MB"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in FORMS:
            measure(Path(folder, "log"), name, 100_000, rounds=3)
        for name in ("codes", *HANDS):
            measure(Path(folder, "log"), name, 1_000_000, rounds=1)
