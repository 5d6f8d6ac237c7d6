"""The cast of the great moments, drawn like New Year stickers.

Each is drawn about the origin, within 60 units of it, and faces right.
"""
