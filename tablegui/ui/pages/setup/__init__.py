"""The form on which a match is set up."""
