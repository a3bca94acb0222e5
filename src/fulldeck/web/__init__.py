"""`fulldeck serve`: requests in, answers out. Needs the `web` extra."""

from fulldeck.errors import MissingExtraError

try:
    from fulldeck.web._server import serve
except ModuleNotFoundError as error:
    raise MissingExtraError.of("web", "fulldeck serve", error.name) from None

__all__ = ["serve"]
