"""How a match ends, and the record of how it went."""
