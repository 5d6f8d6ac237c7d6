"""The games and their catalogue. Internal."""
