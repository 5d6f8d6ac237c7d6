"""Opponents, hints and review, for any game. Internal."""
