"""Turns the mouse, the keys and the buttons into drafts and moves."""
