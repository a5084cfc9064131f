"""What to say instead, to a player who has no mouse and no keys."""

from game.client.input import Input
from game.sim.words import Words, say

BY_TOUCH = {  # by the English that each replaces
    "[W] to thrust. [A] [D] or the mouse to turn": say("Push the [W] the way you want to go"),
    "[Space] or click to fire. Aim at the gold ring": say("Hold [Space] and aim at the gold ring"),
    "[Shift] to boost. Hold it to cruise": say("Hold [Shift] to go faster, and then to cruise"),
    "[M] opens the galaxy. Your ship flies itself meanwhile": say(
        "Open the [M] above. Your ship flies itself meanwhile"
    ),
    "[Tab] or click below to fly any ship in your fleet": say(
        "[Tab] or [G] to fly any of your fleet"
    ),
    "[G] jumps to the warship nearest a fight": say(
        "Pinch to zoom. Hold a finger on anything to read about it"
    ),
    "[C] to command the fleet. [Esc] lists every control": say("[C] to give orders to the fleet"),
    "Drag a box to select ships. [C] to fly again": say(
        "Tap a ship, or drag a box. Two fingers move the map"
    ),
    "Right-click to move, attack or escort. [Shift] queues": say(
        "Tap a place to go there, or an enemy to attack"
    ),
    "Point and click to work the guns. [Tab] for a ship": say("Aim with the [W] and hold [Space]"),
    "[A] [D] to run. [Space] to jump: hold it to go higher": say("Hold [Space] to go higher"),
    "Drag to look around, and turn the wheel to zoom.": say(
        "Drag to look around, and pinch to zoom."
    ),
    "Click to change their stance": say("Tap to change their stance"),
    "Click to go there": say("Tap to go there"),
    "Click to fly there": say("Tap to fly there"),
    "Click to fit": say("Tap to fit"),
    "Click to copy": say("Tap to copy"),
    "Click to sign": say("Tap to sign"),
    "Click to take it out": say("Tap to take it out"),
    "Click to study it; Shift queues it.": say("Tap to study it."),
    "Every slot is full: click one to empty it": say("Every slot is full: tap one to empty it"),
}


def worded(keys: Input, words: Words | str) -> str:
    """For the device in use."""
    if keys.by_touch and isinstance(words, Words):
        return str(BY_TOUCH.get(words.template, words))
    return str(words)
