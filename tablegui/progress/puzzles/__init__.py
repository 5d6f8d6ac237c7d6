"""Endings to be won, and the mistakes that come back as puzzles."""
