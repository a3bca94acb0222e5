"""Dealing and ranking one hand at a time, beside the Python libraries."""

from collections.abc import Callable, Sequence
from functools import partial

import eval7
import pkrbot
import pydealer
import treys
from timing import best_times, report, require

from fulldeck import Card, Deck, Table, fair, packs, poker

DEALS = 3000
HANDS = 20_000


def deal_ours() -> Sequence[Sequence[object]]:
    return Deck().deal(hands=4, cards=5)


def deal_treys() -> Sequence[Sequence[object]]:
    deck = treys.Deck()  # shuffles itself
    return [deck.draw(5) for _ in range(4)]


def deal_other(make_deck: type) -> Sequence[Sequence[object]]:
    deck = make_deck()
    deck.shuffle()
    return [deck.deal(5) for _ in range(4)]


def repeat(work: Callable[[], object]) -> None:
    for _ in range(DEALS):
        work()


def dealing() -> None:
    dealers = {"fulldeck": deal_ours, "treys": deal_treys}
    dealers |= {peer.__name__: partial(deal_other, peer.Deck) for peer in (eval7, pkrbot, pydealer)}
    for name, dealer in dealers.items():
        require(len({str(card) for hand in dealer() for card in hand}) == 20, name)
    ours, *peers = best_times(*(partial(repeat, dealer) for dealer in dealers.values()))
    for name, peer in zip(list(dealers)[1:], peers, strict=True):
        report("new deck, shuffle, 4 hands of 5", ours / DEALS, name, peer / DEALS)


def ranking() -> None:
    hands = [Deck().draw(7) for _ in range(HANDS)]
    theirs = [[treys.Card.new(card.code) for card in hand] for hand in hands]
    split = [(cards[:2], cards[2:]) for cards in theirs]
    evaluate = treys.Evaluator().evaluate

    def rank_ours() -> list[int]:
        return [poker.rank(hand).score for hand in hands]

    def rank_treys() -> list[int]:
        return [evaluate(hole, board) for hole, board in split]

    require(rank_ours() == [7463 - rank for rank in rank_treys()], "scores")
    ours, peer = best_times(rank_ours, rank_treys)
    report("rank seven cards", ours / HANDS, "treys", peer / HANDS)


def large_packs() -> None:
    def one_at_a_time(size: int) -> None:
        deck = Deck(packs.of(packs.STANDARD[:50], decks=size // 50))
        while deck:
            deck.draw()

    small, large = best_times(partial(one_at_a_time, 10_000), partial(one_at_a_time, 100_000))
    print(f"shuffle and draw 100,000 cards: {large:.2f} s, {large / small:.1f} times 10,000 cards")


def tables() -> None:
    table = Table()
    table.deal(["north", "east", "south", "west"], 13)
    plain = {name: list(pile) for name, pile in table.piles.items()} | {"stock": list(table.stock)}

    def copy_lists() -> dict[str, list[Card]]:
        return {name: cards.copy() for name, cards in plain.items()}

    redeal = partial(table.redealt, ["east", "south", "west"])
    require(table.copy().piles["west"] == copy_lists()["west"], "copies")
    require(redeal()["north"] == table["north"], "the hand that is not dealt again")
    works = (table.copy, copy_lists, redeal, Deck)
    times = [each / DEALS for each in best_times(*(partial(repeat, work) for work in works))]
    report("table.copy()", times[0], "a dict of lists", times[1])
    report("table.redealt()", times[2], "Deck()", times[3])


def sealed_deals() -> None:
    def commit_deal_and_check(decks: int) -> None:
        salts = {name: fair.new_salt() for name in ("ann", "bob")}
        pledges = {name: fair.pledge(salt) for name, salt in salts.items()}
        secret = fair.Secret.new(salts, pack=packs.standard(decks), pledges=pledges)
        published, deck = secret.commitment, secret.deck(salts)
        require(fair.verify(secret.receipt(), published, salts=salts) == deck, "the deck")

    small, large = best_times(partial(commit_deal_and_check, 6), partial(commit_deal_and_check, 60))
    print(
        f"a sealed six-deck shoe: {1000 * small:.0f} ms; ten times the cards, {large / small:.1f}x"
    )


if __name__ == "__main__":
    dealing()
    ranking()
    large_packs()
    tables()
    sealed_deals()
