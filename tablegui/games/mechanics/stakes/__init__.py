"""Chips, bets and a bank that moves round the table."""
