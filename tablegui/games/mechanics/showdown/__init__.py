"""The showdown games: everyone makes one hand of dice, and the best wins a point."""
