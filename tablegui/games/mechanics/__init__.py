"""What games share: the families, and the parts that cross them. It knows no one game."""
