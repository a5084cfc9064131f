"""What each role is called, and what it does."""

from game.client.ui.formats import capitalised
from game.sim.words import say

ROLES = {
    "station defence": (say("Warship"), say("Guards a station, and is not lured away from it.")),
    "miner": (say("Miner"), say("Finds a belt whose mineral a port wants, digs, and delivers.")),
    "trader": (
        say("Trader"),
        say("Hauls goods for the best deal that it knows, and avoids danger."),
    ),
    "builder": (say("Builder"), say("Fetches the goods for a new station, and puts it up.")),
    "scout": (say("Scout"), say("Charts new systems, claims finds, and keeps the map fresh.")),
    "combat patrol": (say("Patrol"), say("Follows a route, fights what it can beat, and repairs.")),
    "protect": (
        say("Escort ship"),
        say("Keeps formation on another ship, and meets its attackers."),
    ),
    "assault": (say("Assault"), say("Attacks the target that it was given, wherever that is.")),
    "move": (say("Sentry"), say("Goes where it was sent, and holds that place.")),
    "raid": (say("Raid"), say("Hunts one ship, and attacks whatever is in the way.")),
    "pirate ambush": (say("Ambush"), say("Lurks beside a busy lane, and carries the loot home.")),
}


def role_title(role: str) -> str:
    """A mod's role goes by its own name."""
    return str(ROLES[role][0]) if role in ROLES else capitalised(role)
