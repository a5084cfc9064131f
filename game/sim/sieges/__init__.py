"""Disabling a station, boarding it, and taking its system."""
