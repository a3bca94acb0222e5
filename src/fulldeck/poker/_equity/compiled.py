"""The methods that run on kernels. Loading them takes about a second."""

from fulldeck.poker._equity.by_class.classes import Classes
from fulldeck.poker._equity.by_class.omaha_boards import Boards
from fulldeck.poker._equity.by_deal.deals import Listing, Sampling
from fulldeck.poker._equity.by_deal.proposal import check_coexistence
from fulldeck.poker._equity.each_matchup import EachMatchup
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import Method

__all__ = ["Classes", "Sampling", "check_coexistence", "quickest_exact_method"]

_TRIVIAL_SECONDS = 2e-4  # less than it takes to plan another method


def quickest_exact_method(question: Question) -> Method:
    if question.ranges and question.game.is_like_holdem:
        return Classes(question)
    if question.ranges:
        return EachMatchup(question, quickest_exact_method, setup=_TRIVIAL_SECONDS)
    listing = Listing(question)
    if question.game.hole_cards_played and not any(question.missing[:-1]):
        return listing if listing.seconds < Boards.seconds else Boards(question)
    if listing.seconds < _TRIVIAL_SECONDS or not question.game.is_like_holdem:
        return listing
    classes = Classes(question)
    return classes if classes.seconds < listing.seconds else listing
