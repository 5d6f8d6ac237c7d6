"""What fills the window when the table does not."""
