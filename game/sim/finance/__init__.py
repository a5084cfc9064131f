"""Credits: where each comes from and goes."""
