"""The language, the theme, and when to repaint."""
