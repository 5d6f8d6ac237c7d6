"""What the recipes of Big Two and Run Fast share."""
