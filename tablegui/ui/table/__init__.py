"""The one table that lays out, animates and takes the gestures of every game."""
