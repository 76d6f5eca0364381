"""The Spells page: what one casting of a spell does."""
