"""Computer empires, and the player's governors: a faction's view in, orders out."""
