"""Stages the moments that games report, by their deed and size. It knows no game."""
