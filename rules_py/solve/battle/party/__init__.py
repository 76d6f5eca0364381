"""What a GM asks of a whole party: what decides a fight, how to tune it, a day of them, and running one."""
