"""The melding family: draw a card, discard a card, and collect sets and runs."""
