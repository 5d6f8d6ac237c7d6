"""A game night: planning it, and its table of standings."""
