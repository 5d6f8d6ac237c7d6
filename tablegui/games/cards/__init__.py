"""The card games, a module or package each."""
