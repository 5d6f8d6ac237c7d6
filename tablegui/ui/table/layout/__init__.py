"""Where seats, zones and pieces go. It paints nothing."""
