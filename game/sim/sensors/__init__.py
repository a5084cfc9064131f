"""Who can see whom."""
