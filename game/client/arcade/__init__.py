"""The arcade's pictures and screens, the high scores, and the way into a ruin."""
