"""One exception for each kind of mistake."""

__all__ = [
    "ArgumentError",
    "CardError",
    "FileError",
    "FulldeckError",
    "HandFullError",
    "IllegalMoveError",
    "MissingCardError",
    "MissingExtraError",
    "NotEnoughCardsError",
    "PokerError",
    "RulebookError",
    "VerificationError",
    "quoted",
]

_LONGEST_QUOTE = 60


class FulldeckError(Exception):
    """The base of every error that fulldeck raises."""


class ArgumentError(FulldeckError, ValueError):
    """A count, name or option that makes no sense, or is past a limit."""


class CardError(FulldeckError, ValueError):
    """Something that should be a card and is not."""


class HandFullError(FulldeckError, ValueError):
    """More cards than a hand's capacity."""


class MissingCardError(FulldeckError, ValueError, IndexError):
    """A card, named or at an index, that is not where it was to be taken from."""


class PokerError(FulldeckError, ValueError):
    """Cards or ranges that the poker game cannot have."""


class IllegalMoveError(FulldeckError, ValueError):
    """A move that the rules do not allow. The message is the rule, in a player's words."""


class RulebookError(FulldeckError):
    """A mistake in the code of a game's rules."""


class FileError(FulldeckError):
    """A file that cannot be read or written, or whose content is wrong."""


class VerificationError(FulldeckError):
    """A receipt that does not prove the deal it describes."""


class MissingExtraError(FulldeckError, ImportError):
    """A feature whose optional dependencies are not installed."""

    @classmethod
    def of(cls, extra: str, feature: str, module: str | None) -> "MissingExtraError":
        return cls(
            f"{feature} needs the '{extra}' extra, and {module} is not installed; "
            f'in a clone of fulldeck, run: pip install ".[{extra}]", '
            f'or else: pip install "fulldeck[{extra}] @ git+URL", with its git URL'
        )


class NotEnoughCardsError(FulldeckError):
    """More cards were `asked` for than are `left`, with `dealt` already gone."""

    def __init__(self, asked: int, left: int, dealt: int) -> None:
        super().__init__(asked, left, dealt)
        self.asked = asked
        self.left = left
        self.dealt = dealt

    def __str__(self) -> str:
        return (
            f"not enough cards: asked for {quoted(self.asked)}, "
            f"with {self.left} left and {self.dealt} already dealt"
        )


def quoted(value: object) -> str:
    """Show a user's value in a message: short, on one line, control characters escaped."""
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return f"a number of over {_LONGEST_QUOTE} digits"
    text = repr(value) if isinstance(value, str) else " ".join(repr(value).split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
