"""One person playing a match in the terminal, against bots."""

import sys
from collections.abc import Callable

from fulldeck import ArgumentError, CardError, Hand, IllegalMoveError, games
from fulldeck._text import printable
from fulldeck.cli._house_rules import rules_text
from fulldeck.cli._output import say
from fulldeck.cli._screen import numbered_moves, say_moves

YOU = 0
_HOW_TO_PLAY = "Type a move, its number or its cards (qs). Or type hint, undo, help or quit."


class TerminalMatch:
    def __init__(
        self, match: games.Match, bot: Callable[[games.View], str], keep: Callable[[], None]
    ) -> None:
        self._match, self._bot, self._keep = match, bot, keep
        self._hand, self._told = match.hand_number, 0  # how far the story has been told

    def play(self) -> None:
        """Until the match is over, the person quits, or the input ends."""
        match = self._match
        say(printable(f"You are {match.names[YOU]}. {_HOW_TO_PLAY}"), end="\n\n")
        while not match.is_over:
            self._tell()
            if YOU not in match.waiting:
                seat = match.waiting[0]
                match.play(self._bot(match.view(seat)), seat)
            elif not self._take_turn(match.view(YOU)):
                return
        self._tell()
        self._keep()
        say()
        say(match.view(YOU).score_table())

    def _tell(self) -> None:
        for sentence in self._match.story(YOU, from_hand=self._hand)[self._told :]:
            say(printable(sentence), end="\n\n" if sentence.startswith("This hand:") else "\n")
        self._note_all_told()

    def _note_all_told(self) -> None:
        self._hand = self._match.hand_number
        self._told = len(self._match.story(YOU, from_hand=self._hand))

    def _take_turn(self, view: games.View) -> bool:
        say(f"\n{view}")
        say_moves(view)
        while True:
            typed = _prompt()
            if typed is None or typed in ("quit", "exit"):
                return False
            try:
                if typed in ("help", "?", ""):
                    say(
                        f"{rules_text(type(view.rulebook))}\n\n{_HOW_TO_PLAY}"
                        if typed
                        else _HOW_TO_PLAY
                    )
                    continue
                if typed == "hint":
                    say(printable(f"A strong bot would {games.bot('strong', seed=0)(view)}."))
                    continue
                if typed == "undo":
                    self._undo()
                else:
                    self._match.play(_meant(typed, view), YOU)
            except (IllegalMoveError, ArgumentError) as refusal:
                say(printable(f"{refusal}."))
            else:
                self._keep()
                return True

    def _undo(self) -> None:
        trial, moves = self._match.copy(), 1
        try:
            while trial.undo() != YOU:
                moves += 1
        except ArgumentError:
            raise ArgumentError("You have made no move to take back") from None
        for _ in range(moves):
            self._match.undo()
        self._note_all_told()
        say("Your last move is taken back.")


def _prompt() -> str | None:
    print("> ", end="", flush=True)
    line = ""
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    finally:
        if not line or not sys.stdin.isatty():
            print()  # no Enter was echoed
    return " ".join(line.lstrip("\ufeff").lower().split()) if line else None


def _meant(typed: str, view: games.View) -> str:
    """A move in full, from its number, the start of its word, or all but its word."""
    numbered, bets = numbered_moves(view), [move for move in view.legal if move.amount]
    if typed in numbered:
        return numbered[typed]
    if typed.isdecimal():
        advice = f"type it in full, as in: {bets[0].word} {typed}" if bets else "type one in full"
        raise ArgumentError(f"No move has that number; {advice}")
    if bets and typed == "most":
        return bets[-1].text
    start, _, rest = typed.partition(" ")
    words = list(dict.fromkeys(move.word.split()[0] for move in view.legal))
    fitting = [word for word in words if word.startswith(start)]
    if len(fitting) == 1:
        only = [move for move in view.moves if move.startswith(fitting[0])]
        return only[0] if len(only) == 1 and not rest else f"{fitting[0]} {rest}"
    longer = [move for move in view.legal if move.cards or move.choice is not None]
    is_part = any(start in move.text.lower().split() for move in longer)
    if longer and not fitting and (is_part or _is_cards(typed) or _is_cards(start)):
        return f"{longer[0].word} {typed}"
    return typed


def _is_cards(text: str) -> bool:
    try:
        return bool(Hand(text))
    except CardError:
        return False
