"""Round the island: the map, each stop, and its matches."""
