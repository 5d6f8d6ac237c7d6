"""What carries over from one evening to the next. No Qt."""
