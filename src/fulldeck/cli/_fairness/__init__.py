"""Fairness: proofs of a deal, and audits of a shuffle."""
