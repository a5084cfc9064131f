"""Everything the player sees, hears and touches. The only importer of pygame."""
