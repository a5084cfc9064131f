"""Star systems, the lanes between them, and what each faction knows of them."""
