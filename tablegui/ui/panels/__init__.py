"""What opens beside the table."""
