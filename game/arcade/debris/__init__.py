"""Debris Run: steering left and right through ever faster wreckage."""
