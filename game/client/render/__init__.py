"""Draws the world. It reads the simulation, and never changes it."""
