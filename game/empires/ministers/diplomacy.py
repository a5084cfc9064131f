"""Acts on the opinion that the diplomacy screen shows, and on nothing else but strength."""

from collections.abc import Iterator

from game.empires.dossiers import Rival
from game.empires.outlook import Outlook
from game.sim.diplomacy.opinion import NEEDED, WARLIKE
from game.sim.diplomacy.orders import Answer, DeclareWar, Propose, Surrender
from game.sim.factions import Treaty
from game.sim.orders import Order

EDGE, LAST_CHANCE = 1.3, 0.6  # its strength against theirs, to start a war and to stop a victory
SHORTEST_WAR, ASKING_AGAIN = 150.0, 150.0  # seconds


def negotiate(view: Outlook) -> Iterator[Order]:
    at_war = any(rival.treaty == Treaty.WAR for rival in view.rivals)
    may_surrender = not view.mind.serves_a_player
    for rival in sorted(view.rivals, key=lambda rival: rival.opinion):
        if rival.has_beaten_us and may_surrender:
            yield Surrender(rival.faction)
            return
        if rival.offer:
            treaty = rival.offer.treaty
            yield Answer(rival.faction, treaty is not None and rival.opinion >= NEEDED[treaty])
        elif _wants_war(view, rival, at_war) and view.allows(order := DeclareWar(rival.faction)):
            yield order
            return
        elif _wants_more(rival) and not view.shuns("propose", rival.faction):
            view.shun("propose", rival.faction, ASKING_AGAIN)
            yield Propose(rival.faction, Treaty(rival.treaty + 1))


def _wants_war(view: Outlook, rival: Rival, at_war: bool) -> bool:
    if rival.opinion > WARLIKE or view.minutes < view.skill.peaceful_minutes:
        return False
    if rival.near_victory:
        return view.might > rival.might * LAST_CHANCE
    return rival.borders_us and not at_war and view.might > rival.might * EDGE


def _wants_more(rival: Rival) -> bool:
    if rival.treaty == Treaty.ALLIANCE or (
        rival.treaty == Treaty.WAR and rival.seconds < SHORTEST_WAR
    ):
        return False
    return rival.opinion >= NEEDED[Treaty(rival.treaty + 1)]
