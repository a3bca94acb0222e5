"""A game, and one seat's view of its hand, as a page is told them."""

from enum import IntEnum
from typing import Any

from fulldeck import RulebookError, games
from fulldeck._answers.cards import codes
from fulldeck.games._referee import Referee, staged
from fulldeck.web._tables.room.catalogue import Catalogue, paragraphs_of, rules_in_force
from fulldeck.web._tables.telling.buttons import buttons


class Detail(IntEnum):
    """How much of a hand is shown. It drops when a rulebook cannot show that much."""

    NONE = 0
    CARDS = 1  # without the rulebook's `arrange`, `describe` and facts
    ALL = 2


def game_told(played: Referee, catalogue: Catalogue) -> dict[str, Any]:
    rulebook = played.rulebook
    declared = "is_casual score_name low_score_wins has_pegboard deals_on in_advance"
    return played.game | {
        **{name: getattr(rulebook, name) for name in declared.split()},
        "title": games.about(catalogue.kind(rulebook.name)).title,
        "help": paragraphs_of(type(rulebook)),
        "house_rules": rules_in_force(rulebook),
        "is_cash": played.is_cash,
        "teams": list(played.teams),
        "fact_roles": dict(rulebook.fact_roles),
        "terms": played.terms,
    }


def view_told(
    played: Referee, seat: int | None, is_in_play: bool, detail: Detail
) -> dict[str, Any]:
    view = played.view(seat)
    offered = buttons(view) if is_in_play else []
    ways = played.ways(view.seat) if offered else []
    why_not = played.why_not(view.seat) if offered else {}
    return {
        "waiting": list(view.waiting) if is_in_play else [],
        "sitting_out": list(view.sitting_out),
        "score_lines": [line._asdict() for line in view.score_lines],
        "buttons": offered,
        "ways": [{"word": word, "ending": ending, "target": to} for word, ending, to in ways],
        "why_not": {card.code: rule for card, rule in why_not.items()},
        **(_by_rulebook(played, view, bool(offered)) if detail is Detail.ALL else _plainly(view)),
    }


def _by_rulebook(played: Referee, view: games.View, is_to_move: bool) -> dict[str, Any]:
    rulebook = view.rulebook
    groups = [codes(group) for group in rulebook.arrange(view) if group] if view.hand else []
    if sorted(code for group in groups for code in group) != sorted(codes(view.hand)):
        raise RulebookError("arrange must give each card of the hand once")
    has_cards = view.seat is not None and bool(view.hand or view.pile("shown", view.seat))
    facts, _ = view.plain_facts()
    if not is_to_move:
        roles = rulebook.fact_roles
        facts = {name: fact for name, fact in facts.items() if roles.get(name) != "price"}
    shown = (view.arranged(pile.shown) for pile in view.piles if pile.kind == "hand")
    return {
        "groups": groups,
        "order": [code for groups in shown for group in groups for code in codes(group)],
        "finish": rulebook.finish(view) if is_to_move else None,
        "note": str(rulebook.describe(view) or "") if has_cards else "",
        "facts": facts,
        **staged(played, view),
    }


def _plainly(view: games.View) -> dict[str, Any]:
    groups = [codes(group) for group in games.Rulebook.arrange(view.rulebook, view) if group]
    nothing: dict[str, Any] = {"order": [], "finish": None, "note": "", "facts": {}}
    nothing |= {"pauses": [], "marks": {}, "has_result": False, "last_moves": []}
    return nothing | {"groups": groups, "seat_facts": [{} for _ in view.names]}
