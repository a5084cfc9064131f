"""One match: its options, its fixed-step clock and its summary."""
