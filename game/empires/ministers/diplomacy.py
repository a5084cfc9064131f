"""Acts on the opinion that the diplomacy screen shows, and on nothing else but strength."""

from collections.abc import Iterator

from game.empires.dossiers import Rival
from game.empires.outlook import Outlook
from game.sim.diplomacy.opinion import NEEDED, WARLIKE
from game.sim.diplomacy.orders import Answer, DeclareWar, Propose, Surrender
from game.sim.factions import Treaty
from game.sim.orders import Order

EDGE, LAST_CHANCE = 1.2, 0.6  # its strength against theirs, to start a war and to stop a victory
CAUTION = 0.5  # added to that edge, for a temperament with no aggression
SHORTEST_WAR, ASKING_AGAIN = 150.0, 90.0  # seconds
RECOVERY = 200.0  # seconds from one war to the next of its own choosing
HESITATION = 6.0  # minutes more of peace, for a temperament with no aggression
RUTHLESS = 0.8  # the aggression at which it falls on an empire that is at war already


def negotiate(view: Outlook) -> Iterator[Order]:
    if view.at_war:
        view.shun("war", 0, RECOVERY)
    may_surrender = not view.mind.serves_a_player
    for rival in sorted(view.rivals, key=lambda rival: rival.opinion):
        if rival.has_beaten_us and may_surrender:
            yield Surrender(rival.faction)
            return
        if rival.offer:
            treaty = rival.offer.treaty
            yield Answer(rival.faction, treaty is not None and rival.opinion >= NEEDED[treaty])
        elif _wants_war(view, rival) and view.allows(order := DeclareWar(rival.faction)):
            yield order
            return
        elif _wants_more(rival) and not view.shuns("propose", rival.faction):
            view.shun("propose", rival.faction, ASKING_AGAIN)
            yield Propose(rival.faction, Treaty(rival.treaty + 1))


def _wants_war(view: Outlook, rival: Rival) -> bool:
    aggression = view.temperament.aggression
    peaceful_minutes = view.skill.peaceful_minutes + HESITATION * (1 - aggression)
    if rival.treaty == Treaty.WAR or rival.opinion > WARLIKE or view.minutes < peaceful_minutes:
        return False
    if rival.near_victory:
        return view.might > rival.might * LAST_CHANCE
    if view.shuns("war", 0) or (rival.wars and aggression < RUTHLESS):
        return False
    return rival.borders_us and view.might > rival.might * (EDGE + CAUTION * (1 - aggression))


def _wants_more(rival: Rival) -> bool:
    if rival.treaty == Treaty.ALLIANCE or (
        rival.treaty == Treaty.WAR and rival.seconds < SHORTEST_WAR
    ):
        return False
    return rival.opinion >= NEEDED[Treaty(rival.treaty + 1)]
