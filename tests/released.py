"""One object of each public kind, and the public names with their arguments."""

import enum
import inspect
from importlib import import_module

import fulldeck
from fulldeck import Card, Deck, Hand, Rank, Suit, Table, fair, odds, packs, poker, shuffles

MODULES = ["", ".packs", ".shuffles", ".sort_keys", ".tricks", ".poker", ".odds", ".batch", ".fair"]
MODULES += [".games", ".pbn"]
# Programs get these from us, and do not call them.
RESULTS = {"HandRank", "Showdown", "Secret", "Report", "Check", "Condition", "Estimate", "Equity"}
RESULTS |= {"Deals", "Match", "Move", "State", "View", "PileView", "Results", "BotResult", "Fault"}
ERRORS = ["Argument", "Card", "File", "Fulldeck", "HandFull", "MissingCard", "MissingExtra"]


def objects():
    """As they were when tests/samples/pickles-1 was written."""
    deck = Deck(seed=5)
    deck.draw(3)
    table = Table(packs.standard(decks=2, jokers=1), seed="käse", cut_card=20)
    table.deal(["north", "süd"], 7)
    table.notes = {"turn": "süd"}
    equity = poker.equity(["AhKh", "QsQd"], "2h7h9c")
    report = fair.audit(shuffles.riffle(2), trials=60, start=range(9), seed=1)
    return {
        "card": Card("Xr"),
        "rank": Rank.TEN,
        "suit": Suit.CLUBS,
        "hand": Hand("As 2d", capacity=5),
        "deck": deck,
        "table": table,
        "pile": table["north"],
        "shuffle": shuffles.riffle(7) + shuffles.cut(),
        "category": poker.Category.FLUSH,
        "hand-rank": poker.rank("Kh Kd", "6c 6s 9h", game="short-deck"),
        "showdown": poker.showdown(["Ah Kd 2s 3s", "Qc Qs 5d 6d"], "2c 7d Kh 9s", game="omaha"),
        "deal": poker.deal(Deck(seed=1), 2, game="holdem"),
        "range": poker.Range("QQ+,AKs:0.5", dead="As"),
        "equity": equity,
        "player-equity": equity.players[0],
        "outs": poker.outs(["Ah Ad", "Qs Qd"], "2h 7h 9c")[1],
        "condition": odds.at_least(1, "aces"),
        "estimate": odds.Estimate(0.25, 0.01, (0.23, 0.27), 1000, "1"),
        "report": report,
        "check": report.checks[1],
        "not-enough-cards": fulldeck.NotEnoughCardsError(5, 2, 50),
        "errors": [
            getattr(fulldeck, f"{kind}Error")("why")
            for kind in [
                "Argument",
                "Card",
                "File",
                "Fulldeck",
                "HandFull",
                "MissingCard",
                "MissingExtra",
            ]
        ]
        + [fulldeck.PokerError("why"), fulldeck.VerificationError("why")],
    }


def public_values():
    for suffix in MODULES:
        module = import_module(f"fulldeck{suffix}")
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def surface():
    """Each public name, with its arguments: those that go by position, and those by name."""
    found = {}
    for name, value in public_values():
        is_result = name.split(".")[-1] in RESULTS or name == "fulldeck.games.Pile"
        is_called = not is_result and not isinstance(value, enum.EnumMeta)
        found[name] = _arguments(value) if is_called else None
        if inspect.isclass(value):
            for member in {*dir(value), *getattr(value, "__dataclass_fields__", ())}:
                if member[0] != "_" and not hasattr(int, member) and not hasattr(Exception, member):
                    found[f"{name}.{member}"] = _arguments(getattr(value, member, None))
    return found


def _arguments(function):
    try:
        listed = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return {
        "by position": [p.name for p in listed if p.kind is not p.KEYWORD_ONLY],
        "by name": [p.name for p in listed if p.kind is p.KEYWORD_ONLY],
        "required": [p.name for p in listed if p.default is p.empty],
    }
