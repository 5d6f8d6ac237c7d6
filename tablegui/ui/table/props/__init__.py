"""Things on the table that aren't pieces. Each module paints the props of one kind."""
