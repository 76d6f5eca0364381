"""Three ways through a battle: backward from its end, forward from its start, and by sampled fights."""
