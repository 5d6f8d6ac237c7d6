"""Choosing who sits down, and meeting them."""
