"""A move as a few small actions: its word, each card, any seat, and any choice or size of bet."""

from collections import Counter
from collections.abc import Collection, Generator, Sequence

from fulldeck import games
from fulldeck.card import CARDS
from fulldeck.errors import IllegalMoveError, quoted
from fulldeck.games._cards.masks import CODES
from fulldeck.learn._survey import Survey, choice_in, sizes_of, undeclared

DONE = 0  # no more cards, or nothing more to say


class Actions:
    def __init__(self, rulebook: games.Rulebook, survey: Survey) -> None:
        self.rulebook, self.names = rulebook, ["done"]
        self.pack = sorted({card.number for card in rulebook.pack})
        self.words = self._numbered("", sorted(survey.words))
        codes = self._numbered("card ", [CODES[number] for number in self.pack])
        self.cards = {number: codes[CARDS[number].code] for number in self.pack}
        seats = range(rulebook.players if survey.names_seats else 0)
        self.seats = list(self._numbered("seat +", list(map(str, seats))).values())
        self.choices = self._numbered("choice ", sorted(survey.choices)) | {"": DONE}
        self.sizes = self._numbered("size ", sorted(survey.sizes))

    def _numbered(self, kind: str, names: Sequence[str]) -> dict[str, int]:
        first = len(self.names)
        self.names += [kind + name for name in names]
        return {name: action for action, name in enumerate(names, first)}


class Draft:
    """One seat's move, as it is put together. A part that is forced is taken at once."""

    def __init__(self, actions: Actions, view: games.View) -> None:
        self._actions, self.view = actions, view
        self.taken: list[int] = []
        self.text: str | None = None  # once it is whole
        self._steps = self._parts()
        self.allowed = next(self._steps)
        self._take_forced()

    def take(self, action: int) -> None:
        if action not in self.allowed:
            names = self._actions.names
            name = f" ({names[action]})" if action in range(len(names)) else ""
            allowed = ", ".join(f"{each} ({names[each]})" for each in sorted(self.allowed))
            raise IllegalMoveError(
                f"action {quoted(action)}{name} is outside the mask, which allows {allowed}"
            )
        self._take(action)
        self._take_forced()

    def _take_forced(self) -> None:
        while len(self.allowed) == 1:
            self._take(next(iter(self.allowed)))

    def _take(self, action: int) -> None:
        self.taken.append(action)
        self.allowed = self._steps.send(action)

    def _parts(self) -> Generator[Collection[int], int, None]:
        """Yields the actions that are allowed, and is sent the one that is taken."""
        actions, view = self._actions, self.view
        offers = yield from _one_of([(self._action(actions.words, o.word), o) for o in view.offers])
        cards: list[int] = []
        while True:
            further = {actions.cards[n]: n for offer in offers for n in _next_cards(offer, cards)}
            whole = [offer for offer in offers if _is_whole(offer, cards)]
            action = (yield [DONE, *further] if whole else further) if further else DONE
            if action == DONE:
                break
            cards.append(further[action])
            offers = [offer for offer in offers if cards[-1] in _next_cards(offer, cards[:-1])]
        if actions.seats:
            whole = yield from _one_of([(self._seat_action(each.other), each) for each in whole])
        endings = {action: end for offer in whole for action, end in self._endings(offer)}
        ending = "" if endings == {DONE: ""} else endings[(yield endings)]
        self.text = " ".join([whole[0].word, *[CODES[n] for n in sorted(cards)], ending]).rstrip()
        yield ()

    def _seat_action(self, other: int | None) -> int:
        seats = self._actions.seats
        return DONE if other is None else seats[(other - self.view.seat) % len(seats)]

    def _endings(self, offer: games.OfferView) -> list[tuple[int, str]]:
        actions = self._actions
        if offer.amounts is not None:
            sizes = sizes_of(offer, offer.amounts).items()
            return [(actions.sizes[name], str(n)) for name, n in sizes if name in actions.sizes]
        return [
            (self._action(actions.choices, choice_in(ending, offer.other)), ending)
            for ending in offer.endings or [""]
        ]

    def _action(self, numbered: dict[str, int], word: str) -> int:
        if word not in numbered:
            raise undeclared(self._actions.rulebook, "rare_words", word)
        return numbered[word]


def _one_of(
    offers: list[tuple[int, games.OfferView]],
) -> Generator[Collection[int], int, list[games.OfferView]]:
    chosen = yield {action for action, _ in offers}
    return [offer for action, offer in offers if action == chosen]


def _next_cards(offer: games.OfferView, cards: list[int]) -> Collection[int]:
    if len(cards) >= offer.sizes[-1]:
        return ()
    if not cards:
        return offer._numbers
    chosen, groups = Counter(cards), map(Counter, offer._groups or [tuple(offer._numbers)])
    return {number for group in groups if group >= chosen for number in group - chosen}


def _is_whole(offer: games.OfferView, cards: list[int]) -> bool:
    return (
        len(cards) in offer.sizes
        if offer._groups is None
        else tuple(sorted(cards)) in offer._groups
    )
