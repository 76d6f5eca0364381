"""The one model of a battle. `rules` knows what a turn is, and everything that spans turns asks it."""
