"""How strong the opponents are. `python -m benchmarks.strength` prints the table."""
