"""Puzzles: the page that lists them, and playing one at the table."""
