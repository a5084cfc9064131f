"""Expedition: running and jumping through a ruin or a derelict."""
