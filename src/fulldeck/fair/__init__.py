"""Fairness: prove that a deal was honest, and test whether a shuffle is."""

from fulldeck._base import public as _public
from fulldeck.fair._audit.audit import audit
from fulldeck.fair._audit.findings import Check, Distribution
from fulldeck.fair._audit.hands.audit import audit_hands
from fulldeck.fair._audit.report import Report
from fulldeck.fair._checker import checker_page
from fulldeck.fair._mixing import riffle_distance
from fulldeck.fair._sealed import new_salt, pledge
from fulldeck.fair._secret import Secret
from fulldeck.fair._verify import Proof, check, read, sources, verify

__all__ = [
    "Check",
    "Distribution",
    "Proof",
    "Report",
    "Secret",
    "audit",
    "audit_hands",
    "check",
    "checker_page",
    "new_salt",
    "pledge",
    "read",
    "riffle_distance",
    "sources",
    "verify",
]

_public.adopt(__name__, map(globals().get, __all__))
