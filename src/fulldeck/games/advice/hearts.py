"""Hearts: duck when you can, hunt the queen, and throw your dangerous cards. Watch for a moon.

The weights are roughly points. They were tuned by self-play, and against players who shoot.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import combinations
from random import Random

from fulldeck import Card, Hand, Suit, tricks
from fulldeck.games import View
from fulldeck.games.advice import moon
from fulldeck.games.advice.tricks import Trick, playing

NO_TRUMPS = tricks.Rules()
QUEEN, KING, ACE, JACK = Hand("Qs Ks As Jd")
_SURE_MOON, _LIKELY_MOON, _POSSIBLE_MOON = 1, 4, 6  # the losers that are left after the pass
_CLOSE = 4  # between two cards that are both worth a look


def advise(view: View) -> Iterator[str]:
    if "Pass" in view.facts:
        return (f"pass {Hand(cards).code}" for cards in passes(view))
    return plays(HeartsTrick(view))


def play_strongly(view: View, chance: Random) -> str | None:
    """Defend at once if someone's leads give a moon away, which a search would not notice."""
    trick = HeartsTrick(view)
    if (suspect := trick.suspect()) is None:
        return None
    plain, in_leads = moon.signs(view, suspect), moon.signs_in_leads(view, suspect)
    return next(plays(trick, in_leads)) if plain < moon.ALARM <= plain + in_leads else None


def passes(view: View) -> Iterator[Hand]:
    for_the_moon, losers = moon.shooters_pass(view.hand)
    if losers <= _LIKELY_MOON:
        yield for_the_moon
    if losers > _SURE_MOON:
        worst = sorted(view.hand, key=lambda card: -danger_in_keeping(card, view))[:5]
        for cards in combinations(worst, 3):
            if worst[0] in cards:
                yield Hand(cards)
    if _LIKELY_MOON < losers <= _POSSIBLE_MOON:
        yield for_the_moon


def danger_in_keeping(card: Card, view: View) -> float:
    suit = [each.rank.ace_high for each in view.hand if each.suit is card.suit]
    height = card.rank.ace_high
    if card.suit is Suit.SPADES:  # small spades guard against the queen
        guards = sum(each < 12 for each in suit)
        return -30 if height < 12 else (39 if card is QUEEN else 28) - 8 * guards
    if view.rulebook.jack_of_diamonds and card.suit is Suit.DIAMONDS and height >= 11:
        return -20
    is_guarded = height == max(suit) and len(suit) > 14 - height and min(suit) < 8
    stops_a_moon = card.suit is Suit.HEARTS and is_guarded
    return height - 4 * len(suit) + 1.6 * min(suit) - 5 * stops_a_moon


class HeartsTrick(Trick):
    def __init__(self, view: View) -> None:
        super().__init__(view, NO_TRUMPS)
        self.takers = [seat for seat, facts in enumerate(view.seat_facts) if "Points" in facts]
        self.may_face_moon = len(self.takers) < 2 and view.seat not in self.takers
        self.is_queen_out = bool(self._outstanding >> QUEEN.number & 1)
        self.has_high_spade = self.holds(KING) or self.holds(ACE)
        self.fears_spades = self.holds(QUEEN) or (self.is_queen_out and self.has_high_spade)
        self.jack = JACK if view.rulebook.jack_of_diamonds else None
        self.points = sum([self.value(card) for _, card in self.played])

    def value(self, card: Card) -> int:
        if card is self.jack:
            return -10
        return 13 if card is QUEEN else card.suit is Suit.HEARTS

    def invites_queen(self, card: Card) -> bool:
        return self.is_queen_out and (card is KING or card is ACE)

    def suspect(self) -> int | None:
        """The one other seat that has all the points so far, or may be about to."""
        if not self.may_face_moon:
            return None
        return self.takers[0] if self.takers else self.winner

    def is_moon_stopper(self, card: Card) -> bool:
        if not self.may_face_moon or card.suit is not Suit.HEARTS:
            return False
        *lower, highest = self.own(card)
        return bool(lower and self.height(card) == highest and moon.need(card, self))


def plays(trick: HeartsTrick, more_signs: int = 0) -> Iterator[str]:
    view, cards, shot, suspect = trick.view, trick.cards, None, trick.suspect()
    points = view.seat_facts[view.seat].get("Points", 0)
    if trick.takers in ([], [view.seat]) and moon.is_worth_shooting(trick, points):
        shot = moon.shot(trick)
        yield playing(shot)
    elif suspect is not None and moon.signs(view, suspect) + more_signs >= moon.ALARM:
        cards = moon.defences(trick, suspect)
    worths = {card: danger_in_holding(card, trick) - cost(card, trick) for card in cards}
    best = max(cards, key=worths.__getitem__)
    if best is not shot:
        yield playing(best)
    if best is QUEEN:
        return
    # A search would part with a stopper too gladly, since its guesses seldom give anyone a moon.
    sane = [
        card
        for card in sorted(cards, key=worths.__getitem__, reverse=True)
        if worths[card] > worths[best] - _CLOSE and card is not shot
        if card in trick.winning or not trick.is_moon_stopper(card)
    ]
    yield from trick.the_rest(best, sane)


def danger_in_holding(card: Card, trick: HeartsTrick) -> float:
    others, height, length = trick.others(card), trick.height(card), trick.length(card)
    if card is QUEEN:
        return 9
    if trick.invites_queen(card):
        return 3.2 + 4.3 / length + height / 100
    if card is trick.jack:
        return -5
    if not others:
        return height / 70 - 0.6
    danger = 1.6 * bisect_left(others, height) / len(others) + 2.7 / length + height / 70
    if trick.fears_spades:  # keep the guards, and make a void on which to throw the high one
        danger += -1.4 if card.suit is Suit.SPADES else 0.8 / length
    if card.suit is Suit.HEARTS:
        danger += 0.9 - 2.1 * trick.is_moon_stopper(card)
    return danger


def cost(card: Card, trick: HeartsTrick) -> float:
    """The chance that a card takes the trick, times what the trick is likely to hold."""
    if trick.played and card not in trick.winning:
        return 0
    others, to_come = trick.others(card), 3 - len(trick.played)
    lower, is_spade = bisect_left(others, trick.height(card)), card.suit is Suit.SPADES
    points = trick.points + trick.value(card) + (9 - trick.cards_left) / 7  # a late lead is a curse
    if card.suit is Suit.HEARTS:
        points += 0.6 * to_come
    if trick.cards_left < 13:
        voids = to_come * 0.78 ** len(others)
        points += voids * (11 if trick.is_queen_out and not is_spade else 2.4)
    if trick.invites_queen(card):
        return points + 12 * to_come
    if not others or not to_come or (card is QUEEN and lower):
        return points + 2 * (card is QUEEN)
    hunts_queen = is_spade and trick.is_queen_out and not (trick.played or trick.has_high_spade)
    chance: float = (lower / len(others)) ** (0.28 * to_come)
    return chance * points - 3.5 * hunts_queen
