"""The showdown games: everyone makes one hand of dice, for a point or against a banker."""
