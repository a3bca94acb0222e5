"""A hand of poker in the Poker Hand History format (phh.readthedocs.io), which is TOML."""

import json
from collections.abc import Iterator, Sequence

from fulldeck import ArgumentError
from fulldeck.games._cards.events import Carried, Moved
from fulldeck.games._cards.masks import CODES
from fulldeck.games._cards.pile import STOCK
from fulldeck.games._referee.referee import Referee
from fulldeck.games.rules.poker.match import PokerMatch

_VARIANTS = {
    ("holdem", "no"): "NT",
    ("holdem", "fixed"): "FT",
    ("short-deck", "no"): "NS",
    ("omaha", "pot"): "PO",
    ("omaha-hi-lo", "fixed"): "FO/8",
    ("stud", "fixed"): "F7S",
    ("stud-hi-lo", "fixed"): "F7S/8",
    ("razz", "fixed"): "FR",
    ("deuce-to-seven", "no"): "N2L1D",
}
_ACTIONS = {"fold": "f", "check": "cc", "call": "cc", "bring in": "pb", "stand pat": "sd"}
_ACTIONS |= {"bet": "cbr", "raise": "cbr", "complete": "cbr", "discard": "sd"}


def hand_history(hand: Referee, viewer: int) -> str:
    rules = hand.rulebook
    if not isinstance(rules, PokerMatch):
        raise ArgumentError(f"PHH is a format for poker, and not for {rules.name}")
    variant = _VARIANTS.get((rules.game.name, rules.limit))
    if variant is None or getattr(rules, "hole_cards", 4) != 4:
        known = ", ".join(f"{limit}-limit {game}" for game, limit in _VARIANTS)
        raise ArgumentError(f"PHH has no variant for this game; it has {known}, with usual hands")
    state = hand.state
    order = state.around(state.left_of(state.dealer))
    small, big, ante = rules.stakes(state.hand_number)
    fields: dict[str, object] = {"variant": variant, "ante_trimming_status": True}
    fields["antes"] = [ante] * len(order)
    if rules.game.face_up:
        fields["bring_in"] = small
    else:
        fields["blinds_or_straddles"] = [small, big] + [0] * (len(order) - 2)
    if rules.limit == "fixed":
        fields |= {"small_bet": big, "big_bet": rules.later_bet(big)}
    else:
        fields["min_bet"] = big
    fields["starting_stacks"] = [hand.standing.scores[seat] for seat in order]
    fields["actions"] = list(actions(hand, order, viewer))
    fields |= {"hand": state.hand_number, "players": [state.names[seat] for seat in order]}
    if hand.points is not None:
        fields["finishing_stacks"] = [hand.standing.scores[s] + hand.points[s] for s in order]
    # These values are written alike in JSON and TOML, but that TOML forbids a bare delete.
    text = "".join(f"{name} = {json.dumps(v, ensure_ascii=False)}\n" for name, v in fields.items())
    return text.replace("\x7f", "\\u007f")


def actions(hand: Referee, order: list[int], viewer: int) -> Iterator[str]:
    tracker, player = hand.tracker, {seat: f"p{place}" for place, seat in enumerate(order, 1)}

    known: set[int] = set()  # as they were dealt; a hand that is shown does not tell its draws
    for event, _, who, positions in tracker.log:
        if who & viewer and getattr(event, "is_from_top", True):
            known.update(positions)

    def written(positions: Sequence[int]) -> str:
        return "".join(CODES[tracker.numbers[p]] if p in known else "??" for p in positions)

    for event, _, _, positions in tracker.log:
        if isinstance(event, Moved) and event.word in _ACTIONS:
            parts = player[event.seat], _ACTIONS[event.word], event.ending or written(positions)
            yield " ".join(parts).rstrip()
        elif isinstance(event, Carried) and event.target is not None:
            pile = tracker.piles[event.target]
            if event.source == STOCK and pile.name != "burn":
                to = "db" if pile.owner is None else f"dh {player[pile.owner]}"
                yield f"d {to} {written(positions)}"
            elif pile.name == "shown" and pile.owner is not None and not event.is_from_top:
                yield f"{player[pile.owner]} sm {pile.cards.code.replace(' ', '')}"
