"""The domino games, a module or package each."""
