"""Weapons, shots, damage and death."""
