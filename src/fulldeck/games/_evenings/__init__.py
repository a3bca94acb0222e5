"""Checking the file of an evening at the table."""
