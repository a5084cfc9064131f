"""One match: its options, its clock, its orders, and the saves and scores that it leaves."""
