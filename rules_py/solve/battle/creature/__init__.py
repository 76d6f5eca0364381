"""A creature as a battle reads it: its numbers, its abilities and its spells."""
