"""Opponents for the trick games in which hearts and the queen of spades are avoided."""
