"""The room and its people: who is there, who sits where, and which game they chose."""
