"""How thrown dice move. Geometry only: nothing here paints, and nothing decides a face."""
