"""The frozen stream of random numbers, and the shuffle methods that read it."""
