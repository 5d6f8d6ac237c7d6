"""The regulars who sit at the table. No Qt. Internal."""
