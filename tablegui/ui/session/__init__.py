"""The match at the table: its mode, its pace, its opponents and its saves."""
