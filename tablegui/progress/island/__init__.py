"""Round the island: a journey that meets every game."""
