"""The dealer's work: sealed shuffles, streets, and the showdown."""

import json
from functools import partial

from fulldeck import ArgumentError, Table, fair, poker
from fulldeck._answers import showdowns
from fulldeck.web._tables.deal import PLACES_IN_A_SHUFFLE, STOCK, Deal, Sealed
from fulldeck.web._tables.room import Room, Seat, Shuffle

_MOST_SHUFFLES = 20  # in one hand


def begin_shuffle(room: Room, seats: list[int], drawer: int | None = None) -> None:
    """For a new hand; or, with a `drawer`, of the discards."""
    if drawer is None:
        if len(seats) < 2:
            raise ArgumentError("A hand needs two players who are here.")
        needed, size = len(room.setup.plan(len(seats))), len(room.setup.whole_pack())
        if needed > size:
            raise ArgumentError(
                f"{len(seats)} players need {needed} cards, and the pack has {size}."
            )
        room.deal = None
    elif room.deal and len(room.deal.shuffles) >= _MOST_SHUFFLES:
        raise ArgumentError(f"A hand has at most {_MOST_SHUFFLES} shuffles; deal a new one.")
    room.shuffles_made += 1
    room.shuffle = Shuffle(number=room.shuffles_made, seats=seats, drawer=drawer)


def abandon_shuffle(room: Room, why: str) -> None:
    room.shuffle, room.abandoned = None, room.abandoned + 1
    room.tell(f"A deal was abandoned: {why}")


def take_pledge(room: Room, shuffle: Shuffle, seat: Seat, pledge: str) -> None:
    shuffle.pledges[seat.name] = pledge
    if room.waiting_for():
        return
    names, setup = [room.seat(each).name for each in shuffle.seats], room.setup
    new_secret = partial(fair.Secret.new, names, pledges=shuffle.pledges)
    if room.deal:
        secret = new_secret(pack=room.deal.table["discard"][:-1], plan=[])
    elif setup.game is None:
        secret = new_secret(pack=setup.whole_pack(), plan=setup.plan(len(names)))
    else:
        secret = new_secret(game=setup.game, hands=len(names))
    shuffle.secret, shuffle.commitment = secret.to_json(), secret.commitment


def take_salt(room: Room, shuffle: Shuffle, seat: Seat, salt: str) -> None:
    if fair.pledge(salt) != shuffle.pledges[seat.name]:
        raise ArgumentError("That salt does not match its pledge.")
    shuffle.salts[seat.name] = salt
    if room.waiting_for():
        return
    secret, room.shuffle = fair.Secret.from_json(shuffle.secret or ""), None
    sealed = Sealed(commitment=secret.commitment, receipt=json.loads(secret.receipt(shuffle.salts)))
    if room.deal and shuffle.drawer:
        _restock(room.deal, sealed)
        room.tell("The discards were reshuffled")
        draw(room, room.deal, shuffle.drawer)
        return
    hands = range(1, len(shuffle.seats) + 1)
    piles = ["board", "burn", "middle", "discard", "muck"]
    piles += [f"{kind} {hand}" for kind in ("hand", "shown", "won") for hand in hands]
    table = Table(secret.deck(shuffle.salts), piles=piles)
    places: dict[str, list[int]] = {pile: [] for pile in piles}
    places[STOCK] = list(range(len(secret.plan), table.cards_left))
    room.deal = Deal(seats=shuffle.seats, table=table, shuffles=[sealed], places=places)
    deal_street(room, room.deal)


def deal_street(room: Room, deal: Deal) -> None:
    players, plan = len(deal.seats), deal.plan
    streets, rules = room.setup.streets(players), room.setup.rules
    street = streets[deal.streets_dealt]
    positions = range(
        streets[deal.streets_dealt - 1].stop if deal.streets_dealt else 0, street.stop
    )
    for pile in dict.fromkeys(plan[at] for at in positions):
        own = [at for at in positions if plan[at] == pile]
        deal.transfer(None, "deal", STOCK, pile, own)
        if pile.startswith("hand") and (hand := int(pile.split()[1])) in deal.folded:
            # The plan is fixed, so a folded hand is dealt too.
            deal.gather(hand, None, "fold", "muck")
        elif up := [at for at in own if rules and at // players in rules.face_up]:
            deal.transfer(None, "turn up", pile, pile.replace("hand", "shown"), up)
    deal.streets_dealt += 1
    room.tell(f"{room.seat(room.host).name} dealt {street.name}")


def draw(room: Room, deal: Deal, hand: int) -> None:
    deal.transfer(hand, "draw", STOCK, f"hand {hand}", deal.places[STOCK][:1])
    room.tell(f"{room.seat(deal.seats[hand - 1]).name} drew a card")


def judge(room: Room, deal: Deal) -> None:
    live = live_hands(deal)
    names = [room.seat(deal.seats[hand - 1]).name for hand in live]
    if len(live) < 2:
        said = f"{names[0]} wins" if live else "Nobody wins"
        deal.result = {
            "said": said,
            "reason": "Every other hand has folded",
            "winners": live,
            "hands": {},
        }
        room.tell(said)
        return
    hands = [deal.table[f"hand {hand}"] + deal.table[f"shown {hand}"] for hand in live]
    size = poker.find_game(room.setup.game).hole_sizes[0]
    for name, cards in zip(names, hands, strict=True):
        if len(cards) != size:  # said without the cards, which nobody has shown yet
            raise ArgumentError(
                f"{name} holds {len(cards)} cards, and a hand has {size}: they can fold."
            )
    result = poker.showdown(hands, deal.table["board"], game=room.setup.game)
    for hand in live:
        deal.gather(hand, None, "showdown", f"shown {hand}")
    answer = showdowns.showdown(result)
    deal.result = {
        "said": _who_wins(result, names),
        "reason": result.reason,
        "winners": [live[at] for at in result.winners],
        "hands": dict(zip(map(str, live), answer["ranks"], strict=True)),
    }
    room.tell(deal.result["said"])


def live_hands(deal: Deal) -> list[int]:
    return [hand for hand in range(1, len(deal.seats) + 1) if hand not in deal.folded]


def _who_wins(result: poker.Showdown, names: list[str]) -> str:
    high, low = (
        " and ".join(names[at] for at in half) for half in (result.high_winners, result.low_winners)
    )
    if low and low != high:
        return f"The high goes to {high}, and the low to {low}"
    return f"{high} {'wins' if len(result.winners) == 1 else 'split the pot'}"


def _restock(deal: Deal, sealed: Sealed) -> None:
    deal.transfer(None, "reshuffle", "discard", STOCK, deal.places["discard"][:-1])
    first = PLACES_IN_A_SHUFFLE * len(deal.shuffles)
    deal.places[STOCK] = list(range(first, first + len(sealed.receipt["seals"])))
    deal.shuffles.append(sealed)
