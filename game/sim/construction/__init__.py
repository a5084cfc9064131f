"""Building ships, modules and stations, from goods that were really delivered."""
