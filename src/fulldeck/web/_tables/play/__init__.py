"""Play at a table: what each request does, from the sealed shuffle to the score."""
