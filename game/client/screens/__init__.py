"""One class for each screen. Each frame, a screen returns the one to show next."""
