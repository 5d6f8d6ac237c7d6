"""What the trick-taking games share: the rules of a trick, its table and its search."""
