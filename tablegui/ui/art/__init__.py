"""Painting code for everything that lies on the table."""
