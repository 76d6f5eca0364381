"""What a house rule changes, against the game that it extends."""
