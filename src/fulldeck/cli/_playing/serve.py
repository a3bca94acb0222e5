"""`fulldeck serve`."""

import json

import click

from fulldeck.cli import _options as options


@click.command()
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices in."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--data", metavar="FILE", help="The database.  [default: in your data folder]")
@click.option("--game", "games", metavar="FILE", multiple=True, help="Offer your own game too.")
@options.bots
@options.as_json
def serve_command(
    host: str, port: int, data: str | None, games: tuple[str, ...], bots: str, as_json: bool
) -> None:
    """Serve a card table to browsers, and an API to programs.

    \b
    Examples:
      fulldeck serve
      fulldeck serve --host 0.0.0.0 --port 8080
      fulldeck serve --bots my_bot.py:choose
    """
    from fulldeck.web import serve  # only here, so that --help needs no extra

    def announce(address: str) -> None:
        line = f"Serving at {address} until you press Ctrl-C."
        print(json.dumps({"address": address}) if as_json else line, flush=True)

    serve(host, port, data, announce, games=games, bots=bots)
