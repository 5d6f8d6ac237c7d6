"""The daily deal: its calendar, its tries and its result."""
