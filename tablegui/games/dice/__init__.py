"""The dice games, a module or package each."""
