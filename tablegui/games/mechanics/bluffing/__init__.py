"""What Bluff and Liar share: cards put down unseen, claimed as a rank, and challenged."""
