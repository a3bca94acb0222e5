"""The rules of each game, in a file of its own."""

# Each game's file, which loads only when that game is played.
MODULES = {
    "hearts": "hearts",
    "spades": "spades",
    "euchre": "euchre",
    "gin-rummy": "gin_rummy",
    "crazy-eights": "crazy_eights",
    "cribbage": "cribbage",
    "oh-hell": "oh_hell",
    "go-fish": "go_fish",
    "cheat": "cheat",
    "klondike": "klondike",
    "freecell": "freecell",
    **dict.fromkeys(("holdem", "short-deck", "short-deck-trips", "omaha"), "poker.board"),
    **dict.fromkeys(("omaha-hi-lo", "big-o", "courchevel", "courchevel-hi-lo"), "poker.board"),
    **dict.fromkeys(("stud", "stud-hi-lo", "razz"), "poker.stud"),
    **dict.fromkeys(("five-card", "ace-to-five", "deuce-to-seven", "badugi"), "poker.draw"),
}
# These have no turns or scores, and so only a browser table offers them.
CASUAL_MODULES = {"free-play": "free_play", "dealt-poker": "poker.real_chips"}
