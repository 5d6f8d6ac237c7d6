"""One module for each file of fitted numbers.

Its `fit(scale)` gives what the file holds. `scale` multiplies the work, and is 1 for the real file.
"""
