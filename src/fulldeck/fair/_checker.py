"""The browser's checker of sealed deals, as one file."""

import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

_MODULES = ("shake.js", "receipt.js", "cards.js", "elements.js", "checker.js")


def checker_page() -> str:
    """HTML that checks a version 2 receipt, from disk and with no network."""
    pages = files("fulldeck.fair") / "_pages"
    modules = "".join((pages / name).read_text("utf-8") for name in _MODULES)
    script = re.sub(r"^import [^;]+;\n|^export ", "", modules, flags=re.MULTILINE)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    page = (pages / "checker.html").read_text("utf-8").replace("DIGEST", digest)
    return page.replace(
        '<script type="module"></script>', f'<script type="module">{script}</script>'
    )
