"""An encyclopaedia of the game, generated from its content and from any mods."""
