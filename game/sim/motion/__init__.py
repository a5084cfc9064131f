"""Where things are, how they move, and when they touch."""
