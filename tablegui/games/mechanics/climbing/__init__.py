"""Climbing games with cards: beat the last play or pass, and be the first out."""
