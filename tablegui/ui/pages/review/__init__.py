"""Going through finished hands again, with every hand face up."""
