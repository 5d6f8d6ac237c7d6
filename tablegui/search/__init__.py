"""One search for every game: its positions, sampler, race and exact endings. Internal."""
