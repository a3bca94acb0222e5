"""The browsers that are connected, and the tables that run while they are."""
