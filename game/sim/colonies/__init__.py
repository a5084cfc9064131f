"""People: what they eat, how they grow, and what they pay."""
