"""Ranks and suits, how cards are written, and their pictures. It knows cards by number."""
