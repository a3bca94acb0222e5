"""What every method adds up: an array with a column for each seat, and these rows."""

WINS, TIES, SHARES, SQUARES = range(4)  # the squares of the shares give a sample's error
TOTALS = 4

WHOLE_POT = 2520  # divides evenly among any number of winners up to ten
