"""What each person is told of a table."""
