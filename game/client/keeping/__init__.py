"""Saving the match that is being played, and opening others."""
