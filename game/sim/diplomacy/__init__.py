"""What empires think of each other, and what they agree to."""
