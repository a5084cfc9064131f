"""Every rule of the game. No pygame, no wall clock, no files: a seed and orders decide it all."""
