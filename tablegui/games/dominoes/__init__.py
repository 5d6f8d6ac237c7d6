"""Games with Chinese dominoes."""
