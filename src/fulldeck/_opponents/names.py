"""A bot's name says that it is one, so no score sheet, story or record can leave that out."""

BIRDS = ("Auk", "Owl", "Emu", "Gull", "Heron", "Ibis", "Crow", "Tern", "Stork", "Loon")
BOT_MARK = "-bot"


def bot_name(seat: int) -> str:
    lap, place = divmod(seat, len(BIRDS))
    return f"{BIRDS[place]}{lap + 1 if lap else ''}{BOT_MARK}"
