"""The ceremony that ends a match or a game night."""
