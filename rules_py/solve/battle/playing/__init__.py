"""How creatures pick among their moves."""
