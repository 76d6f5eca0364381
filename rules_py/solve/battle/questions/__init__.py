"""What pages ask of a battle. Each question picks the creatures, their tactics and a walker."""
