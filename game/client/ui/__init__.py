"""The look of the interface, and the few widgets that every screen is made of."""
