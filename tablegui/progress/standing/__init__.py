"""A rank in each game of skill, worked out from the history."""
