"""Card games and their families."""
