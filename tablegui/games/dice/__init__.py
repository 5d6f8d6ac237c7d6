"""Dice games and their families."""
