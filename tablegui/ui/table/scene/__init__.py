"""Shows a description of the table, and moves from one to the next."""
