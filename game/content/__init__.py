"""Frozen definitions of goods, hulls, modules, designs and factions, read from assets/data."""
