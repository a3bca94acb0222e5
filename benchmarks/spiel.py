"""One hand, played in fulldeck and in OpenSpiel at once."""

import random
from collections import Counter
from typing import ClassVar

import pyspiel
from timing import require

from fulldeck import Card, Deck, Hand, Suit, games
from fulldeck.games._cards import melds


class Mirror:
    name: ClassVar[str]
    game: ClassVar[pyspiel.Game]
    options: ClassVar[dict[str, object]] = {}
    opening: ClassVar[list[int]] = []  # OpenSpiel's first chance actions, before the cards

    def __init__(self, seed: int) -> None:
        self.match = games.new(self.name, seed=seed, hands=1, **self.options)
        self.deck = Deck(self.match.rulebook.pack, seed=seed)
        self.state = self.game.new_initial_state()
        for action in self.opening:
            self.state.apply_action(action)
        self.deal()

    def deal(self) -> None:
        while self.state.is_chance_node():
            self.apply(self.deck.draw())

    def actions(self) -> dict[Card | str, int]:
        """OpenSpiel's legal actions, each as a card or as its own words."""
        found: dict[Card | str, int] = {}
        for action in self.state.legal_actions():
            text = self.state.action_to_string(action).rpartition(": ")[2]
            found[Card(text) if len(text) == 2 and not text.isdigit() else text] = action
        return found

    def apply(self, *actions: Card | str) -> None:
        for action in actions:
            self.state.apply_action(self.actions()[action])

    def their_moves(self) -> set[str]:
        """In our words."""
        return {f"play {card.code}" for card in self.actions() if isinstance(card, Card)}

    def follow(self, move: games.Move) -> None:
        self.apply(*move.cards)

    def play(self, text: str) -> None:
        move = next(move for move in self.match.view(self.match.turn).legal if move.text == text)
        self.match.play(text)
        self.follow(move)

    def choose(self, moves: list[str], chance: random.Random) -> str:
        return chance.choice(moves)

    def excuse(self, differing: set[str]) -> str | None:
        """The known difference in the rules that accounts for these moves."""
        return None

    def scores_differently(self) -> str | None:
        """The known difference in scoring that this hand has met."""
        return None

    def our_scores(self) -> list[float]:
        """In OpenSpiel's terms."""
        scores = self.match.scores
        return [score - scores[seat - 1] for seat, score in enumerate(scores)]


class Hearts(Mirror):
    name, game, opening = "hearts", pyspiel.load_game("hearts"), [1]

    def their_moves(self) -> set[str]:
        view = self.match.view(self.match.turn)
        is_passing = "Pass" in view.facts and set(self.actions()) == set(view.hand)
        return set(view.moves) if is_passing else super().their_moves()

    def our_scores(self) -> list[float]:
        return [26 - score for score in self.match.scores]


class HeartsWithoutPassing(Hearts):
    """OpenSpiel's search crashes in a game of hearts with a pass."""

    game, opening = pyspiel.load_game("hearts", {"pass_cards": False}), [0]
    options: ClassVar[dict[str, object]] = {"passing": False}


class Spades(Mirror):
    name, game = "spades", pyspiel.load_game("spades")

    def their_moves(self) -> set[str]:
        bids = [bid.replace("Nil", "0") for bid in self.actions() if isinstance(bid, str)]
        return super().their_moves() | {f"bid {bid}" for bid in bids}

    def follow(self, move: games.Move) -> None:
        self.apply(*move.cards or [str(move.choice or "Nil")])

    def excuse(self, differing: set[str]) -> str | None:
        if all(move.startswith("bid") for move in differing):
            return "it stops partners from bidding over 13"
        is_lead = not self.match.view(0).trick
        if is_lead and all(Card(move[5:]).suit is Suit.SPADES for move in differing):
            return "a trump does not break its spades"
        return None

    def scores_differently(self) -> str | None:
        has_failed = any("failed nil" in sentence for sentence in self.match.story())
        return "where its failed nil helps the partner" if has_failed else None

    def our_scores(self) -> list[float]:
        return list(self.match.scores)


class Euchre(Mirror):
    name, game, opening = "euchre", pyspiel.load_game("euchre"), [3]
    options: ClassVar[dict[str, object]] = {"stick_the_dealer": True}

    def deal(self) -> None:
        dealt = self.deck.draw(21)  # it deals to the dealer first
        self.apply(
            *(dealt[at + seat] for at in range(0, 20, 4) for seat in (3, 0, 1, 2)), dealt[20]
        )

    def their_moves(self) -> set[str]:
        actions, view = self.actions(), self.match.view(self.match.turn)
        suits = [word.lower() for word in actions if isinstance(word, str) and word != "Pass"]
        bids = [f"call {suit}" if "Turned down" in view.facts else "order" for suit in suits]
        cards = super().their_moves()
        if len(view.hand) == 6:
            cards = {move.replace("play", "discard") for move in cards}
        return cards | {*bids, *(f"{bid} alone" for bid in bids), *["pass"] * ("Pass" in actions)}

    def follow(self, move: games.Move) -> None:
        facts = self.match.view(0)
        if move.cards or move.word == "pass":
            self.apply(*move.cards or ["Pass"])
        else:
            self.apply(facts.facts["Trumps"].label)
        if "Alone" in self.actions():
            is_alone = any(each.get("Maker") == "alone" for each in facts.seat_facts)
            self.apply("Alone" if is_alone else "Partner")

    def excuse(self, differing: set[str]) -> str | None:
        upcard = Deck(self.match.rulebook.pack, seed=self.match.seed)[20]
        return (
            "its dealer cannot discard the upcard"
            if differing == {f"discard {upcard.code}"}
            else None
        )


class GinRummy(Mirror):
    name, game = "gin-rummy", pyspiel.load_game("gin_rummy")
    _WORDS: ClassVar[dict[str, str]] = {"take": "Draw upcard", "draw": "Draw stock", "pass": "Pass"}

    def deal(self) -> None:
        dealt = self.deck.draw(21)
        self.apply(*dealt[:20:2], *dealt[1:20:2], dealt[20])
        self.taken: Card | None = None

    def their_moves(self) -> set[str]:
        actions = self.actions()
        moves = {f"discard {card.code}" for card in actions if isinstance(card, Card)}
        if "Knock" in actions:
            knocked = self.state.child(actions["Knock"])
            cards = (
                knocked.action_to_string(a).rpartition(" ")[2] for a in knocked.legal_actions()
            )
            moves |= {f"knock {card}" for card in cards}
        return moves | {word for word, theirs in self._WORDS.items() if theirs in actions}

    def play(self, text: str) -> None:
        self.taken = self.match.view(0).pile("discard")[-1] if text == "take" else None
        super().play(text)

    def follow(self, move: games.Move) -> None:
        self.apply(*["Knock"] * (move.word == "knock"), *move.cards or [self._WORDS[move.word]])
        super().deal()
        if move.word == "knock":
            self._lay_down(move.seat)
        elif self.match.is_over and not self.state.is_terminal():
            self.apply("Pass")  # it allows one last knock with the upcard

    def _lay_down(self, knocker: int) -> None:
        """Lay the melds and lay-offs that our referee found, and let OpenSpiel score them."""
        events = self.match.story()
        piles = [p for p in self.match.view(0).piles if p.name == "meld"]
        events = [part for line in events for part in line.split("; ")]
        own = [Hand(line.partition(": ")[2]) for line in events if "'s meld: " in line]
        first = sum(pile.owner == knocker for pile in piles)
        for meld in own[:first]:
            self._meld(meld)
        self.apply("Pass")
        if self.match.view(0).seat_facts[knocker]["Deadwood"]:
            laid_off = [card for cards in own[len(piles) :] for card in cards]
            while ready := [card for card in laid_off if card in self.actions()]:
                self.apply(ready[0])
            self.apply("Pass")
        for meld in own[first : len(piles)]:
            self._meld(meld)
        self.apply("Pass")

    def _meld(self, cards: Hand) -> None:
        while cards:  # its longest meld has five cards
            part = cards if len(cards) <= 5 else cards[:3]
            self.apply(next(a for a in self.actions() if a != "Pass" and set(Hand(a)) == set(part)))
            cards = cards - part

    def scores_differently(self) -> str | None:
        one, other = (facts["Deadwood"] for facts in self.match.view(0).seat_facts)
        return "where it has no undercut on equal deadwood" if one == other else None

    def choose(self, moves: list[str], chance: random.Random) -> str:
        """Mostly sensible discards, since hands that are played at random are seldom scored."""
        hand = self.match.view(self.match.turn).hand
        if len(hand) == 10 or chance.random() < 0.1:
            return chance.choice(moves)
        return min(moves, key=lambda m: (melds.deadwood(hand, Card(m[-2:])), m[0] != "k"))

    def excuse(self, differing: set[str]) -> str | None:
        is_taken = self.taken and all(move.endswith(self.taken.code) for move in differing)
        return "a taken card can go straight back in it" if is_taken else None


PEERS = {peer.name: peer for peer in (Hearts, Spades, Euchre, GinRummy)}


def compare(peer: type[Mirror], hands: int) -> str:
    chance, notes = random.Random(1), Counter[str]()
    for seed in range(hands):
        both = peer(seed)
        while not both.match.is_over and not both.state.is_terminal():
            require(both.match.turn == both.state.current_player(), f"the turn, with seed {seed}")
            ours, theirs = set(both.match.moves()), both.their_moves()
            if ours != theirs:
                excuse = both.excuse(ours ^ theirs)
                require(excuse, f"{sorted(ours ^ theirs)}, with seed {seed}")
                notes[f"positions where {excuse}"] += 1
            both.play(both.choose(sorted(ours & theirs), chance))
        if both.match.is_over:
            is_same = both.our_scores() == both.state.returns()
            require(is_same or both.scores_differently(), f"the scores, with seed {seed}")
            notes["hands " + ("with the same score" if is_same else both.scores_differently())] += 1
    return "; ".join(f"{count:,} {what}" for what, count in notes.items())
