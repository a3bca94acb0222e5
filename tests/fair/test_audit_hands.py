import random
import re
from itertools import islice, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fulldeck import ArgumentError, Deck, FileError, FulldeckError, Hand, fair, odds, packs, pbn
from fulldeck.fair._audit.hands.plain_lines import read_plain
from fulldeck.fair._logs.hands import DealReader


def hands_of(deck, hands, cards):
    return [deck[seat : hands * cards : hands] for seat in range(hands)]


def fair_deals(count, hands, cards, seed=1, pack=packs.STANDARD):
    chance = random.Random(seed)
    return [hands_of(chance.sample(pack, hands * cards), hands, cards) for _ in range(count)]


def failures(report):
    return {check.name for check in report.checks if check.passed is False}


def finding(report, name):
    return next(check.finding for check in report.checks if check.name == name)


def coded(deal):
    return " | ".join(Hand(hand).code for hand in deal)


def dotted(deal):
    return " ".join(
        ".".join("".join(card.code[0] for card in hand if card.code[1] == suit) for suit in "shdc")
        for hand in deal
    )


def points(hand):
    return sum("JQKA".find(card.code[0]) + 1 for card in hand)


@pytest.mark.parametrize(
    ("hands", "cards", "pack", "checks"),
    [
        (1, 2, packs.STANDARD, 7),
        (6, 2, packs.STANDARD, 8),
        (4, 13, packs.STANDARD, 9),
        (4, 5, packs.EUCHRE, 9),
        (4, 12, packs.PINOCHLE, 9),
        (3, 2, packs.standard(decks=6, jokers=2), 8),
        (2, 1, packs.STANDARD, 5),
        (1, 40, packs.STANDARD, 8),
    ],
)
def test_a_fair_dealer_passes_even_with_sorted_hands(hands, cards, pack, checks):
    deals = fair_deals(2000, hands, cards, pack=pack)
    tidy = [[sorted(hand, key=lambda card: card.number) for hand in deal] for deal in deals]
    report = fair.audit_hands(deals, pack=pack)
    assert (report.passed, report.decks, len(report.checks)) == (True, 2000, checks)
    assert report.hands == (cards,) * hands
    assert fair.audit_hands(tidy, pack=pack).checks[:-2] == report.checks[:-2]


def test_a_fair_dealers_p_values_are_not_too_small():
    reports = [fair.audit_hands(fair_deals(60, 3, 5, seed)) for seed in range(100)]
    for checks in zip(*(report.checks for report in reports), strict=True):
        assert sum(check.p_value < 0.05 for check in checks) <= 11, checks[0].name


def test_the_words_are_a_players():
    deals = fair_deals(1000, 1, 2)
    pairs = sum(one.rank == other.rank for [[one, other]] in deals)
    report = fair.audit_hands(deals)
    assert finding(report, "pairs").startswith(
        f"You held a pair {pairs} times in 1,000 hands; a fair deck gives 45 to 74."
    )
    assert " ".join(str(report).split()).count(report.could_miss) == 1


def test_a_bias_of_the_size_that_could_be_missed_is_caught_nine_times_in_ten():
    words = fair.audit_hands(fair_deals(1000, 1, 2)).could_miss
    excess = int(re.search(r"pairs up to (\d+)%", words)[1]) / 100
    hands = np.array([(a, b) for a, b in product(range(52), repeat=2) if a != b])
    is_pair, generator = hands[:, 0] % 13 == hands[:, 1] % 13, np.random.default_rng(1)

    def caught(excess):
        share = (1 + excess) / 17
        chances = np.where(is_pair, share / is_pair.sum(), (1 - share) / (~is_pair).sum())
        logs = generator.choice(hands, (40, 1000), p=chances)
        return sum("pairs" in failures(fair.audit_hands(log)) for log in logs)

    assert caught(excess) >= 32
    assert caught(excess / 2) <= 20


def test_swapping_with_any_position_is_caught():
    chance = random.Random(1)

    def top_cards(cards):
        for place in range(52):
            other = chance.randrange(52)
            cards[place], cards[other] = cards[other], cards[place]
        return cards[:20]

    assert "card against seat" in failures(fair.audit(top_cards, 3000))


def test_a_favoured_seat_is_named():
    deals = fair_deals(1000, 4, 13)
    for deal in deals[::4]:
        deal[2], deal[0] = sorted((deal[0], deal[2]), key=points, reverse=True)
    report = fair.audit_hands(deals)
    assert "high cards" in failures(report)
    assert re.match("Seat [13] got", finding(report, "high cards"))


def test_a_dealer_that_withholds_pocket_aces_is_caught():
    deals = [deal for deal in fair_deals(6000, 1, 2) if points(deal[0]) < 8]
    assert finding(fair.audit_hands(deals), "pairs").startswith("You held a pair of aces 0 times")


def test_a_deal_that_was_logged_twice_is_named():
    deals = fair_deals(100, 4, 13)
    report = fair.audit_hands([*deals[:70], deals[11], *deals[70:]])
    assert finding(report, "repeated deals").endswith("deal 71 repeats deal 12.")


def test_a_small_seed_is_measured():
    chance = random.Random(1)
    report = fair.audit_hands(Deck(seed=chance.getrandbits(16)).deal(6, 2) for _ in range(3000))
    assert failures(report) == {"repeated deals"}
    seeds = re.search(r"only ([\d,]+)", finding(report, "repeated deals"))[1]
    assert 45_000 < int(seeds.replace(",", "")) < 95_000


def test_flat_hands_fail_on_their_patterns():
    def is_flat(hand):
        return max(sum(card.code[1] == suit for card in hand) for suit in "shdc") < 6

    deals = [deal for deal in fair_deals(700, 1, 13) if is_flat(deal[0])]
    assert {"suit patterns", "suits"} <= failures(fair.audit_hands(deals))


def test_hands_that_are_fair_alone_may_fail_together():
    def has_pair(hand):
        return hand[0].rank == hand[1].rank

    chance = random.Random(1)
    by_pairs = {count: [] for count in range(3)}
    for deal in fair_deals(30_000, 2, 2):
        by_pairs[sum(map(has_pair, deal))].append(deal)
    deals = [*by_pairs[0][:926], *by_pairs[1][:30], *by_pairs[2][:44]]  # the usual 118 pairs
    report = fair.audit_hands(chance.sample(deals, 1000))
    assert failures(report) == {"dependence between hands"}
    assert finding(report, "dependence between hands").startswith("Two seats each held a pair 44")


@pytest.mark.parametrize("pack", [packs.STANDARD, packs.PINOCHLE])
def test_a_light_shuffle_of_the_last_deck_is_caught(pack):
    chance, deck = random.Random(1), list(pack)

    def deal():
        places = chance.sample(range(len(deck)), 40)
        for place, card in zip(places, [deck[at] for at in sorted(places)], strict=True):
            deck[place] = card
        return hands_of(deck, 4, 12)

    assert "dependence on the deal before" in failures(fair.audit_hands(deal, 300, pack=pack))


def test_the_wrong_pack_is_suggested():
    report = fair.audit_hands(fair_deals(100, 4, 5, pack=packs.EUCHRE))
    assert report.checks[0].cause.startswith("the wrong pack, since 28 of its cards never came up")


@pytest.mark.parametrize(
    "written",
    [
        coded,
        dotted,
        lambda deal: [Hand(hand) for hand in deal],
        lambda deal: [Hand(hand).code for hand in deal],
        lambda deal: tuple(tuple(map(str, hand)) for hand in deal),
        lambda deal: np.array([[card.number for card in hand] for hand in deal]),
        lambda deal: dict(zip(pbn.SEATS, deal, strict=True)),
    ],
)
def test_every_form_of_deal_gives_the_same_report(written):
    deals = fair_deals(60, 4, 13)
    report, answers = fair.audit_hands(deals), map(written, deals)
    assert fair.audit_hands(map(written, deals)) == report
    assert fair.audit(lambda: next(answers), 60) == report


@pytest.mark.parametrize("count", [1, 2, 20, 48])
@pytest.mark.parametrize("written", [lambda card: card, str, lambda card: card.number])
def test_a_function_may_return_only_the_top_cards(count, written):
    chance = random.Random(1)

    def top(cards):
        return list(map(written, chance.sample(cards, count)))

    for function in (top, lambda: top(packs.STANDARD)):
        report = fair.audit(function, 200)
        assert (report.passed, report.decks, report.hands) == (True, 200, (count,))


def test_a_function_may_deal_the_numbers_that_it_is_given():
    chance = random.Random(1)
    assert fair.audit(lambda cards: chance.sample(cards, 5), 200, start=range(1, 53)).passed


@pytest.mark.parametrize(
    ("deal", "named"),
    [
        (lambda cards, chance: chance.choices(cards, k=20), "is repeated"),
        (lambda cards, chance: set(chance.choices(cards, k=52)), "but the first has 1 hand of"),
    ],
)
def test_a_function_that_repeats_or_loses_dealt_cards_fails(deal, named):
    chance = random.Random(1)
    report = fair.audit(lambda cards: deal(cards, chance))
    assert (report.passed, named in str(report.checks[0].finding)) == (False, True)


def test_too_few_deals_get_no_verdict():
    for count in (0, 49):
        report = fair.audit_hands(fair_deals(count, 2, 2))
        assert report.passed is None
        assert report.verdict == f"NO VERDICT: too few deals; an audit needs 50, and has {count}."


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: fair.audit_hands([["Ah Kd"], ["Ah Ah"]]), r"deal 2: Ace of Hearts \(Ah\) is rep"),
        (lambda: fair.audit_hands([["Ah Kd"], ["Ah Kx"]]), "deal 2: 'Kx' is not a card"),
        (lambda: fair.audit_hands(["Ah Kd,7c 7d"]), "may be one hand or several"),
        (lambda: fair.audit_hands(lambda: [Deck().deal(2, 2)] * 99), "at most 60 hands"),
        (lambda: fair.audit_hands([[]]), "deal 1: hand 1 has no cards"),
        (lambda: fair.audit_hands([None]), "deal 1: None is not a list of hands"),
        (lambda: fair.audit_hands([[51, 54]]), "deal 1: 54 is not a card"),
        (lambda: fair.audit_hands(["2h 9h"], pack="euchre"), r"\(2h\) is not in the pack"),
        (lambda: fair.audit_hands([Deck()] * 50), "audit these as whole decks"),
        (lambda: fair.audit_hands([], pack="Ah Kh"), "3 or more different cards"),
        (lambda: fair.audit_hands([], pack=packs.standard(20)), "at most 1,000"),
        (lambda: fair.audit_hands([], 5), "trials"),
        (lambda: fair.audit_hands(5), "not a function, a path"),
    ],
)
def test_bad_input_is_refused(call, named):
    with pytest.raises(FulldeckError, match=named):
        call()


@pytest.mark.parametrize(
    "line",
    [
        coded,
        dotted,
        lambda deal: coded(deal).replace(" ", "").replace("T", "10").upper(),
        lambda deal: "|".join(str(Hand(hand)) for hand in deal),
        lambda deal: dotted(deal).replace("..", ".-.").replace("T", "10").lower(),
        lambda deal: dotted(deal).replace(" ", ","),
        lambda deal: dotted(deal).replace(" ", " | "),
        lambda deal: f"| {coded(deal)} |,, # slam",
        lambda deal: "E:" + dotted([*deal[1:], deal[0]]),
    ],
)
def test_every_form_of_line_gives_the_same_report(line, tmp_path):
    deals, path = fair_deals(80, 4, 13), tmp_path / "hands.txt"
    path.write_text("\r\n".join(["# club night", *map(line, deals), "", ""]), "utf-16")
    assert fair.audit_hands(path) == fair.audit_hands(deals)


@given(st.data(), st.sampled_from([coded, dotted]), st.text("AT10hs.-| ", max_size=2))
def test_lines_read_at_once_are_as_if_read_one_by_one(data, line, slip):
    text = "\n".join(map(line, fair_deals(3, 2, 3, data.draw(st.integers(0, 99)))))
    at = data.draw(st.integers(0, len(text)))
    lines = (text[:at] + slip + text[at + data.draw(st.integers(0, 2)) :]).split("\n")
    assert read_plain(text.split("\n"), (3, 3), packs.STANDARD)
    if cards := read_plain(lines, (3, 3), packs.STANDARD):
        assert cards == b"".join(map(DealReader(packs.STANDARD).cards, lines))


def test_a_board_that_several_tables_played_counts_once(tmp_path):
    deals = list(islice(odds.deals(dict.fromkeys(pbn.SEATS), cards=13, seed=1), 60))
    (tmp_path / "club.pbn").write_text("\n".join([pbn.text(deals)] * 3))
    report = fair.audit_hands(tmp_path / "club.pbn")
    assert (report.passed, report) == (True, fair.audit_hands(deals))
    with pytest.raises(FileError, match="use --hands"):
        fair.audit(tmp_path / "club.pbn")


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ("Ah Kd | Ah 2c", r"Ace of Hearts \(Ah\) is repeated"),
        ("Ah Kd", "it has 1 hand of 2 cards, but the first has 2 hands of 2 cards"),
        ("Ah Kd | 2c", r"it has 2 hands of 2 \+ 1 cards"),
        ("Ah Kd || 2c 3c", "hand 2 has no cards"),
        ("Ah Kd | 2c Xr", "Red Joker .* is not in the pack"),
        ("seat one | seat two", "'seat' is not a card"),
    ],
)
def test_a_bad_row_is_named(row, named, tmp_path):
    lines = list(map(coded, fair_deals(1500, 2, 2)))
    (tmp_path / "log").write_text("\n".join([*lines[:1200], row, *lines[1200:]]))
    with pytest.raises(FileError, match=f"log': line 1201: {named}"):
        fair.audit_hands(tmp_path / "log")


def test_the_audit_of_decks_points_to_the_audit_of_hands():
    with pytest.raises(ArgumentError, match="--hands"):
        fair.audit(hand for [hand] in fair_deals(100, 1, 20))
