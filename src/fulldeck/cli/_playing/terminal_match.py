"""One person playing a match in the terminal, against bots."""

import sys
from collections.abc import Callable
from functools import partial

from fulldeck import ArgumentError, IllegalMoveError, games
from fulldeck._text import printable
from fulldeck.cli._output import say
from fulldeck.cli._playing.house_rules import rules_text
from fulldeck.cli._playing.menu import has_columns, in_names, lone_word, meant, menu_lines

YOU = 0
_HOW_TO_PLAY = "Type a move, its number or its cards (qs). Or type hint, undo, help or quit."


class TerminalMatch:
    def __init__(
        self, match: games.Match, move_bot: Callable[[int], None], keep: Callable[[], None]
    ) -> None:
        self._match, self._move_bot, self._keep = match, move_bot, keep
        self._hand, self._told = match.hand_number, 0  # how far the story has been told
        # Columns are built in alternate colours, which four colours of suits would hide.
        self._say = partial(say, red_and_black=has_columns(match.view(YOU)))

    def play(self) -> None:
        """Until the match is over, the person quits, or the input ends."""
        match = self._match
        if match.players > 1:
            say(printable(f"You are {match.names[YOU]}. {_HOW_TO_PLAY}"), end="\n\n")
        elif has_columns(match.view(YOU)) and not match.is_over:
            say(_HOW_TO_PLAY)
            self._note_all_told()  # the layout shows the deal
        else:
            say(_HOW_TO_PLAY, end="\n\n")
        while not match.is_over:
            self._tell()
            if YOU not in match.waiting:
                self._move_bot(match.waiting[0])
                continue
            view = match.view(YOU)
            if move := lone_word(view) or match.rulebook.finish(view):
                match.play(move, YOU)
            elif not self._take_turn(view):
                return
        self._tell()
        self._keep()
        if match.players > 1:
            say()
            self._say(match.view(YOU).score_table())
        else:
            say(printable(f"{_outcome(match)} {match.rulebook.score_name}: {match.scores[YOU]}"))

    def _tell(self) -> None:
        match = self._match
        story = match.story(YOU, from_hand=self._hand)
        later_hands = range(self._hand + 1, match.hand_number + 1)
        hand_ends = {len(story) - len(match.story(YOU, from_hand=each)) for each in later_hands}
        if match.is_over:
            hand_ends.add(len(story) - 1)  # the last sentence names the winners
            if match.players == 1:
                story.pop()
        for told, sentence in enumerate(story[self._told :], self._told + 1):
            self._say(printable(sentence), end="\n\n" if told in hand_ends else "\n")
        self._note_all_told()

    def _note_all_told(self) -> None:
        self._hand = self._match.hand_number
        self._told = len(self._match.story(YOU, from_hand=self._hand))

    def _take_turn(self, view: games.View) -> bool:
        self._say(f"\n{view}", end="\n\n" if has_columns(view) else "\n")
        for line in menu_lines(view):
            self._say(line)
        while True:
            typed = _prompt()
            if typed is None or typed in ("quit", "exit"):
                return False
            try:
                if typed in ("help", "?"):
                    say(rules_text(type(view.rulebook)), end="\n\n")
                if typed in ("help", "?", ""):
                    say(_HOW_TO_PLAY)
                    continue
                if typed == "hint":
                    self._say(printable(_hint(view)))
                    continue
                if typed == "undo":
                    self._undo()
                else:
                    self._match.play(meant(typed, view), YOU)
            except (IllegalMoveError, ArgumentError) as refusal:
                self._say(printable(f"{refusal}."))
            else:
                self._keep()
                return True

    def _undo(self) -> None:
        trial, moves = self._match.copy(), 1
        try:
            while trial.undo() != YOU or lone_word(trial.view(YOU)):
                moves += 1
        except ArgumentError:
            raise ArgumentError("You have made no move to take back") from None
        for _ in range(moves):
            self._match.undo()
        self._note_all_told()
        say("Your last move is taken back.")


def _outcome(match: games.Match) -> str:
    """Of a game for one, whose lone score is always the best unless the rules say who wins."""
    if type(match.rulebook).winners is games.Rulebook.winners:
        return "The game is over."
    return "You won!" if match.winners else "You lost."


def _hint(view: games.View) -> str:
    move = games.bot("strong", seed=0)(view)
    if any(not o.is_for_bots and f"{move} ".startswith(f"{o.word} ") for o in view.offers):
        return f"No useful move is left. You can undo, or {move}."
    if has_columns(view):
        return f"Try: {move}"
    return f"A strong bot would {in_names(move, view)}."


def _prompt() -> str | None:
    print("> ", end="", flush=True)
    line = ""
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    finally:
        if not line or not sys.stdin.isatty():
            print()  # no Enter was echoed
    return " ".join(line.lstrip("\ufeff").lower().split()) if line else None
