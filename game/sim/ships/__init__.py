"""Ships and stations: putting one together from a design, and what is left of it."""
