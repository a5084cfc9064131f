"""Who flies each ship: the player, or a role. Both end up writing the same `Helm`."""
