"""The rules of each game, in a file of its own."""

# Each game's file, which loads only when that game is played.
MODULES = {
    "hearts": "hearts",
    "spades": "spades",
    "euchre": "euchre",
    "gin-rummy": "gin_rummy",
    "crazy-eights": "crazy_eights",
    **dict.fromkeys(("holdem", "short-deck", "short-deck-trips", "omaha"), "board_poker"),
    **dict.fromkeys(("omaha-hi-lo", "big-o", "courchevel", "courchevel-hi-lo"), "board_poker"),
    **dict.fromkeys(("stud", "stud-hi-lo", "razz"), "stud_poker"),
    **dict.fromkeys(("five-card", "ace-to-five", "deuce-to-seven", "badugi"), "draw_poker"),
}
# These have no turns or scores, and so only a browser table offers them.
CASUAL_MODULES = {"free-play": "free_play", "dealt-poker": "dealt_poker"}
