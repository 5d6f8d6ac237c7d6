"""What teaches at the table: lessons, hints, and what `hard` would have scored."""
