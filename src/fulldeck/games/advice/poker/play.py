"""Poker by hand strength, position and pot odds. It is no solver, and remembers no earlier hand."""

from collections.abc import Iterator
from random import Random

from fulldeck.games import Move, View
from fulldeck.games.advice.poker.strength import cards_to_keep, has_drawn, share_of_pot

_RAISES = ("bet", "raise", "complete")
_NARROWS = {"call": 1.4} | dict.fromkeys(_RAISES, 2.3)  # how much a move says of a hand
_MOST_KEENNESS = 9


def advise(view: View) -> Iterator[str]:
    """A plain player: takes the others' cards to be any, bets good hands, and never bluffs."""
    if routine := _routine(view):
        yield routine
        return
    others = _opponents(view)
    share = share_of_pot(view, dict.fromkeys(others[:2], 0.0), Random(view.hand.code), 1)
    edge, price = share * (len(others[:2]) + 1), _price(view)
    if edge > (1.55 if view.facts.get("To call", 0) > _big_blind(view) else 1.25):
        yield _raise(view, 0.5)
    else:  # the larger the bet, the more it must mean
        needed = 1.7 * price if price > 0.36 else price
        yield _stay(view) if share > needed else _leave(view)


def play_strongly(view: View, chance: Random) -> str:
    """Also reads the others' bets, minds position, and bluffs."""
    if routine := _routine(view):
        return routine
    others, price = _opponents(view), _price(view)
    keenness = dict.fromkeys(others, 0.0)
    for seat, move in view.history:
        if seat in keenness:
            narrows = _NARROWS.get(move.split()[0], 1)
            keenness[seat] = min((keenness[seat] + 1) * narrows - 1, _MOST_KEENNESS)
    cards_seen = len(view.pile("board")) + len(view.pile("shown", view.seat))
    is_first_round = cards_seen < 2 and not has_drawn(view)
    # At first, most who have not yet acted will fold: they cost only some caution.
    rivals = [seat for seat in others if keenness[seat] or not is_first_round] or others[-1:]
    behind = len(others) - len(rivals)
    share = share_of_pot(view, {seat: keenness[seat] for seat in rivals}, chance, 4)
    edge = share * (len(rivals) + 1) - 0.035 * behind
    from_dealer = [(seat - view.dealer - 1) % view.players for seat in (view.seat, *others)]
    has_position = from_dealer[0] == max(from_dealer)
    is_raised = view.facts.get("To call", 0) > 0 and any(
        move.startswith(_RAISES) for _, move in view.history
    )

    if not is_raised:
        ease, bluffs = (0.05, 0.2) if has_position else (0, 0.1)
        is_unopened = is_first_round and not any(keenness.values())
        if edge > (1.0 if is_unopened else 1.12 + 0.08 * len(rivals)) - ease:
            return _raise(view, 1 if edge > 1.55 and not is_first_round else 0.65)
        if not price and len(others) == 1 and share < 0.35 and chance.random() < bluffs:
            return _raise(view, 0.65)
    elif edge > (1.25 if is_first_round else 1.45) + 0.1 * len(rivals):
        return _raise(view, 0.9)
    is_all_in = view.facts.get("To call", 0) >= view.seat_facts[view.seat]["Chips"]
    if not is_all_in:  # later bets will cost some of it
        share *= 0.92 if has_position else 0.82
    return _stay(view) if share > price + 0.03 * behind else _leave(view)


def _routine(view: View) -> str | None:
    if "buy in" in view.moves:
        return "buy in"
    if "stand pat" not in view.moves:
        return None
    thrown = view.hand - cards_to_keep(list(view.hand), view.rulebook.game)
    return f"discard {thrown.code}" if thrown else "stand pat"


def _opponents(view: View) -> list[int]:
    """Those still in the hand, from this seat's left."""
    seats = [(view.seat + step) % view.players for step in range(1, view.players)]
    facts = view.seat_facts
    return [s for s in seats if "Chips" in facts[s] and facts[s].get("Status") != "folded"]


def _price(view: View) -> float:
    """The share of the pot that a call needs, to break even."""
    owed, bets = view.facts.get("To call", 0), [facts.get("Bet", 0) for facts in view.seat_facts]
    if "bring in" in view.moves:
        owed = min(view.rulebook.stakes(view.hand_number)[0], view.seat_facts[view.seat]["Chips"])
    beyond = sum(max(0, bet - bets[view.seat] - owed) for bet in bets)
    return float(owed / (view.facts.get("Pot", 0) - beyond + owed)) if owed else 0


def _big_blind(view: View) -> int:
    return int(view.rulebook.stakes(view.hand_number)[1])


def _raise(view: View, of_pot: float) -> str:
    ends: list[Move] = [move for move in view.legal if move.amount]
    if not ends:
        return _stay(view)
    owed, level = view.facts.get("To call", 0), max(f.get("Bet", 0) for f in view.seat_facts)
    wanted = level + round(of_pot * (view.facts.get("Pot", 0) + owed))
    is_most = wanted > 0.7 * ends[-1].amount  # so as not to leave a few chips behind
    return f"{ends[0].word} {ends[-1].amount if is_most else max(wanted, ends[0].amount)}"


def _stay(view: View) -> str:
    return next(move for move in ("check", "call", "bring in") if move in view.moves)


def _leave(view: View) -> str:
    return "fold" if "fold" in view.moves else _stay(view)
