"""What is drawn over the world in flight."""
