"""Technologies, and what they unlock."""
