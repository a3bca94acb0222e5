"""The rules of each game, in a file of its own."""

# Each game's file, which loads only when that game is played.
MODULES = {
    "hearts": "hearts",
    "spades": "spades",
    "euchre": "euchre",
    "gin-rummy": "gin_rummy",
    "crazy-eights": "crazy_eights",
}
