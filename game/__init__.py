"""Farhelm: a real-time space 4X in which you can take the helm of any ship."""
