"""The capturing family: a card from the hand takes cards from the table."""
