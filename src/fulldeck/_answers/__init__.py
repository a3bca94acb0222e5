"""The JSON shape of each answer, once, for the command line and the server."""
