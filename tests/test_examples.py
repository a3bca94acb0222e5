from oracles import ROOT, python


def test_the_poker_example_deals_what_the_command_deals(cli):
    shown = python(ROOT / "examples" / "poker.py", 42, check=True).stdout
    cards, _, verdict = shown.rpartition("\n\n")
    assert cards.count("Hand ") == 4
    assert cli("poker", "--seed", 42).out.startswith(cards)
    assert verdict.startswith("The pot goes to hand 3. Two pair")
