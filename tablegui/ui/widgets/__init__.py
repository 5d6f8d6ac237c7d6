"""Controls and pictures that the pages around the table share."""
