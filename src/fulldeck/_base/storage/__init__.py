"""Reading and writing files. Like the cards layer, it needs only the standard library."""
