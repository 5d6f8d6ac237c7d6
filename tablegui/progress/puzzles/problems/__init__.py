"""What each family of games asks in a puzzle, and what its hidden hands could do."""
