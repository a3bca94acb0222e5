"""The bots that a person sits down against, in the terminal or at the table."""
