"""Makes the fitted numbers under resources/fitted, by self-play."""
