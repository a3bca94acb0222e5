"""The browser's checker of deals, as one file."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

_PAGES = files("fulldeck.fair") / "_pages"
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w.-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:const|class|function\*?) (\w+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"^export \{([^}]*)\};$", re.MULTILINE)


def checker_page() -> str:
    """HTML that checks a receipt, or the cards of an evening, from disk and with no network."""
    modules: dict[str, str] = {}
    _gather("checker.js", modules)
    script = "const modules = {};\n" + "".join(modules.values())
    # In ASCII, since a shell may save the page in any encoding, and the digest must still fit.
    script = re.sub(r"[^\0-\x7f]", lambda found: json.dumps(found[0]).strip('"'), script)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    page = (_PAGES / "checker.html").read_text("utf-8").replace("DIGEST", digest)
    return page.replace(
        '<script type="module"></script>', f'<script type="module">{script}</script>'
    )


def _gather(name: str, modules: dict[str, str]) -> None:
    """Add a module after those that it imports, in a block that keeps its names to itself."""
    source = (_PAGES / name).read_text("utf-8")
    for _, imported in _IMPORT.findall(source):
        if imported not in modules:
            _gather(imported, modules)
    exports = ", ".join(_EXPORT.findall(source) + _EXPORT_LIST.findall(source))
    body = _EXPORT.sub("", _EXPORT_LIST.sub("", source))
    body = _IMPORT.sub(r'const \1 = modules["\2"];', body)
    modules[name] = f'{{\n{body}modules["{name}"] = {{ {exports} }};\n}}\n'
