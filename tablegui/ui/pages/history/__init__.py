"""Past matches, their statistics, and the stamp book."""
