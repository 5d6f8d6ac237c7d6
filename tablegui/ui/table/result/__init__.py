"""How a hand and a match end."""
