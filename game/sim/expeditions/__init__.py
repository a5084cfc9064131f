"""Ruins and derelicts: what a crew gets from one, and what the player brings back on foot."""
