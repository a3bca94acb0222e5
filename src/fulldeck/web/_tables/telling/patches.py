"""What has changed between two JSON values. The page applies these in connection.js."""

from typing import Any


def patch_between(old: Any, new: Any) -> dict[str, Any]:
    """Of two values that differ."""
    if type(old) is type(new) is dict and old.keys() == new.keys():
        return {"in": {k: patch_between(old[k], v) for k, v in new.items() if _differ(old[k], v)}}
    if type(old) is type(new) is list and old:
        if len(new) > len(old) and new[: len(old)] == old:
            return {"add": new[len(old) :]}
        if len(new) == len(old) and isinstance(new[0], dict):
            pairs = enumerate(zip(old, new, strict=True))
            return {"in": {str(at): patch_between(*pair) for at, pair in pairs if _differ(*pair)}}
    return {"set": new}


def _differ(old: object, new: object) -> bool:
    return old != new or type(old) is not type(new)  # True is not 1 in JSON
