"""The player's ranks and records, and the word of them as a match ends."""
