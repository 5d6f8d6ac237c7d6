"""Long trials that try to break the product. Each module runs with `python -m`."""
