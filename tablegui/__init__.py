"""The traditional card, dice and domino games of Taiwan."""
