"""What German Bridge and Just Make share: bid your tricks, then win exactly so many."""
