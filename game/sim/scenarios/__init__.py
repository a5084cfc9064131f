"""The set-ups that a match can start from, and how each is won."""
