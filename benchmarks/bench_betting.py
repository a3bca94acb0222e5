"""Poker with chips beside PokerKit: random hands replayed in it, and then timed."""

import random
import re
import warnings
from collections import Counter
from itertools import count, islice

import pokerkit as kit
from timing import best_times, report, require

from fulldeck import games

COMPARED, TIMED = 1500, 200
# Each round plays new hands, so that no cache has met them before.
SEEDS, choose = count(), random.Random(1).choice
AUTOMATIC = tuple(
    step
    for step in kit.Automation
    if step
    not in (kit.Automation.HOLE_DEALING, kit.Automation.BOARD_DEALING, kit.Automation.CARD_BURNING)
)
LIMITS = {"no": "NO_LIMIT", "pot": "POT_LIMIT", "fixed": "FIXED_LIMIT"}
HAND_TYPES = {
    "holdem": [kit.StandardHighHand],
    "omaha": [kit.OmahaHoldemHand],
    "omaha-hi-lo": [kit.OmahaHoldemHand, kit.OmahaEightOrBetterLowHand],
    "stud": [kit.StandardHighHand],
    "stud-hi-lo": [kit.StandardHighHand, kit.EightOrBetterLowHand],
    "razz": [kit.RegularLowHand],
    "five-card": [kit.StandardHighHand],
    "deuce-to-seven": [kit.StandardLowHand],
    "badugi": [kit.BadugiHand],
}


def their_state(rules: games.Rulebook) -> kit.State:
    (small, big), is_fixed, row = rules.blinds, rules.limit == "fixed", rules.game
    down, by_seat = (False,) * rules.cards_each, kit.Opening.POSITION
    if row.board_size:
        deals = [(down, 0, False, by_seat), *(((), n, False, by_seat) for n in (3, 1, 1))]
    elif row.face_up:
        is_low = row.ranking.is_low
        first = kit.Opening.HIGH_CARD if is_low else kit.Opening.LOW_CARD
        later = kit.Opening.LOW_HAND if is_low else kit.Opening.HIGH_HAND
        deals = [((*down, True), 0, False, first), *(((n < 3,), 0, False, later) for n in range(4))]
    else:
        deals = [(down, 0, False, by_seat), ((), 0, True, by_seat)]
    streets = []
    for number, deal in enumerate(deals):
        size = 2 * big if is_fixed and number >= min(2, len(deals) - 1) else big
        cap = 4 - (number == 0 and not row.face_up) if is_fixed else None  # it skips the big blind
        streets.append(kit.Street(False, *deal, size, cap))
    return kit.State(
        AUTOMATIC,
        kit.Deck.STANDARD,
        tuple(HAND_TYPES[row.name]),
        tuple(streets),
        kit.BettingStructure[LIMITS[rules.limit]],
        True,
        rules.ante,
        0 if row.face_up else (small, big),
        small if row.face_up else 0,
        rules.stacks,
        rules.players,
    )


def deal(match: games.Match, state: kit.State, dealt: Counter[object]) -> None:
    """Give PokerKit the cards that our referee dealt."""
    tracker = match._referee.tracker
    drawn = [
        (tracker.piles[e.target], e.cards) for e, *_ in tracker.log if getattr(e, "positions", ())
    ]
    while state.can_deal_hole() or state.can_deal_board() or is_idle_check(state):
        if is_idle_check(state):
            state.check_or_call()
            continue
        seat = state.hole_dealee_index if state.can_deal_hole() else None
        own = [
            n for pile, cards in drawn if pile.owner == seat and pile.name != "burn" for n in cards
        ]
        code = match.rulebook.pack[own[dealt[seat]]].code
        dealt[seat] += 1
        state.deal_board(code) if seat is None else state.deal_hole(code, seat)


def is_idle_check(state: kit.State) -> bool:
    """PokerKit asks a player to check when everyone else is all in, and we do not."""
    with_chips = sum(
        bool(stack and is_live) for stack, is_live in zip(state.stacks, state.statuses, strict=True)
    )
    return state.checking_or_calling_amount == 0 and with_chips == 1


def difference(match: games.Match, state: kit.State) -> str | None:
    """How the two differ on what may be done now."""
    if match.turn != (
        state.stand_patter_or_discarder_index
        if state.can_stand_pat_or_discard()
        else state.actor_index
    ):
        return "the turn"
    view = match.view(match.turn)
    if "stand pat" in view.moves:
        return None
    if (
        "bring in" not in view.moves
        and view.facts.get("To call", 0) != state.checking_or_calling_amount
    ):
        return "the call"
    ours = [move.amount for move in view.legal if move.amount]
    theirs = [
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    ]
    if bool(ours) != state.can_complete_bet_or_raise_to():
        return "who may raise"
    if ours and ours[0] != theirs[0]:
        return "the least raise"
    return "the most raise" if ours and ours[-1] != theirs[1] else None


def follow(move: games.Move, state: kit.State) -> None:
    if move.amount:
        state.complete_bet_or_raise_to(move.amount)
    elif move.word in ("stand pat", "discard"):
        state.stand_pat_or_discard(move.cards.code.replace(" ", ""))
    else:
        {"fold": state.fold, "bring in": state.post_bring_in}.get(move.word, state.check_or_call)()


def is_beyond_reach(state: kit.State) -> bool:
    """Another player still has chips, but none has more than a call."""
    others = [s for s in state.player_indices if state.statuses[s] and s != state.actor_index]
    reach = max(state.bets[seat] + state.stacks[seat] for seat in others)
    return any(state.stacks[seat] for seat in others) and reach <= max(state.bets)


def known_cause(what: str, match: games.Match, state: kit.State) -> str | None:
    """The rule, stated in docs/poker-games.md, on which we and PokerKit part."""
    rules, story = match.rulebook, " | ".join(match.story())
    this_round = re.split("Board:| shows |stands pat|discards", story)[-1]
    forced = [int(chips) for chips in re.findall(r"(?:posts|brings in for) (\d+)", this_round)]
    if rules.game.face_up:
        is_short = bool(forced) and forced[0] < rules.blinds[0]
    else:
        big_blind = rules.stacks[rules.players > 2] - rules.ante
        is_short = this_round == story and big_blind < rules.blinds[1]
    if what != "the stacks" and is_short:
        return "a short big blind or bring-in is still called in full"
    if what == "the most raise" and rules.limit == "pot" and this_round == story:
        small_blind = rules.stacks[rules.players == 2] - rules.ante
        if small_blind < rules.blinds[0]:
            return "a short small blind counts in full towards a pot limit"
    if what == "who may raise" and is_beyond_reach(state):
        return "we allow a raise that nobody can call any of"
    if what == "the stacks" and "No low" in story and "Low:" in story:
        return "a side pot with no low, which PokerKit splits all the same"
    if (
        what == "who may raise"
        and "is all in" in this_round
        and state.can_complete_bet_or_raise_to()
    ):
        return "PokerKit reopens the betting after a short all-in"
    if what == "the stacks" and ", and " in story:
        gaps = [abs(one - other) for one, other in zip(match.scores, state.stacks, strict=True)]
        return "odd chips shared differently" if max(gaps) < rules.players + 1 else None
    return None


def compare(game: str, limit: str) -> Counter[str]:
    chance, found = random.Random(1), Counter[str]()
    for seed in range(COMPARED // 3):
        stacks = [
            chance.choice([chance.randint(1, 30), chance.randint(20, 300)])
            for _ in range(chance.randint(2, 5))
        ]
        match = games.new(
            game, stacks=stacks, blinds=(2, 5), ante=seed % 2, limit=limit, seed=seed, hands=1
        )
        state, dealt, what = their_state(match.rulebook), Counter[object](), None
        while not match.is_over and what in (None, "the least raise", "who may raise"):
            deal(match, state, dealt)
            if what := difference(match, state):
                cause = known_cause(what, match, state)
                require(cause, f"{what}, in {limit}-limit {game} with the seed {seed}")
                found[f"positions where {cause}"] += 1
            legal = match.view(match.turn).legal
            if state.can_post_bring_in() and legal[0].word == "fold":
                found["positions where we allow a fold in place of the bring-in"] += 1
                legal = legal[1:]
            shared = [
                m for m in legal if not m.amount or state.can_complete_bet_or_raise_to(m.amount)
            ]
            if what in (None, "the least raise", "who may raise"):
                move = chance.choices(
                    shared, [1 + 2 * (m.word in ("call", "check")) for m in shared]
                )[0]
                match.play(move)
                follow(move, state)
        if match.is_over:
            deal(match, state, dealt)
            is_same = list(match.scores) == state.stacks
            cause = "the same stacks" if is_same else known_cause("the stacks", match, state)
            require(cause, f"the stacks, in {limit}-limit {game} with the seed {seed}")
            found[f"hands with {cause}"] += 1
    return found


def ours() -> None:
    for seed in islice(SEEDS, TIMED):
        match = games.new("holdem", 6, seed=seed, hands=1)
        while not match.is_over:
            match.play(choose(match.moves()))


def theirs() -> None:
    for _ in range(TIMED):
        state = kit.NoLimitTexasHoldem.create_state(
            tuple(kit.Automation), True, 0, (1, 2), 2, 200, 6
        )
        while state.status:
            ends = {
                state.min_completion_betting_or_raising_to_amount,
                state.max_completion_betting_or_raising_to_amount,
            } - {None}
            words = ["call", "fold"] if state.can_fold() else ["call"]
            move = choose([*words, *sorted(ends)])
            if isinstance(move, int):
                state.complete_bet_or_raise_to(move)
            elif move == "fold":
                state.fold()
            else:
                state.check_or_call()


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # PokerKit warns when it is told which cards to deal
    total = sum((compare(game, limit) for game in HAND_TYPES for limit in LIMITS), Counter())
    print(*(f"{times:,} {what}" for what, times in total.most_common()), sep="\n")
    mine, peer = best_times(ours, theirs, rounds=3)
    report("a random hand of six-handed no limit", mine / TIMED, "PokerKit", peer / TIMED)
