"""What is kept in the player's data folder. Internal."""
