"""Finds provable blunders on the rules alone. It shares no code with the opponents."""
