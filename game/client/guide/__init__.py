"""The guided opening, and the goals that the adviser offers after it."""
