"""Every device ends up as the same held state, which is all that the game reads."""

from game.client.input.actions import Action, Device, Mode
from game.client.input.state import Input

__all__ = ["Action", "Device", "Input", "Mode"]
