"""The journey round the island: its map, its scenes, and the cloths and backs that it gives."""
