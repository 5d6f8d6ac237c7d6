"""The page where a game is chosen and set up."""
