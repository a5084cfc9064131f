"""What the guide says to a player who has something to order at the desks."""

from game.client.desks.galaxy import founding_label
from game.client.desks.office import Office
from game.client.guide import piloting
from game.client.guide.cue import Cue, Mark, press
from game.client.guide.situation import Situation
from game.client.ui.formats import design_name
from game.sim.construction.components import RIG_SECONDS, Berth, Site
from game.sim.construction.sites import Found
from game.sim.construction.works import BuildShip
from game.sim.galaxy.rules import system_at, system_of
from game.sim.orders import Order
from game.sim.words import tr

FASTEST = "4x"
IN_VIEW = 420.0  # u


def scout(office: Office, now: Situation) -> Cue:
    return _commission(office, now, "scout")


def claim(office: Office, now: Situation) -> Cue:
    if not (berth := now.free_berth):
        if not (now.ships("scout") or now.on_order("scout")):
            return scout(office, now)
        return _wait(tr("Your scout is looking for a free system"))
    system = system_of(now.world, berth)
    name = office.galaxy.systems[system].name
    if office.desk != "galaxy":
        return _open(office, tr("Galaxy"), tr("[M] opens the galaxy"))
    if office.subjects.get("galaxy") != system:
        return Cue(tr("Choose {place}", place=name), control=name)
    words = tr("Press Claim to order an outpost at {system}", system=name)
    return _order(office, Found(berth), words, founding_label(now.world.get(berth, Berth)))


def found(office: Office, now: Situation) -> Cue:
    """The player clears the system meanwhile, though the builder does not wait for that."""
    if not now.site:
        return claim(office, now)
    if not now.ships("builder"):
        if now.on_order("builder"):
            return _wait(tr("A new builder is on the slipway"))
        return _commission(office, now, "builder")
    site, system = Mark(tr("Your outpost"), now.place(now.site)), system_of(now.world, now.site)
    if now.warships and (pirate := now.nearest(now.lurkers_in(system))):
        if cue := piloting.in_a_warship(office, now):
            words = press(office, tr("Fly it"), tr("[F] takes a warship"))
            return cue._replace(words=tr("Pirates lurk there. {then}", then=words))
        return piloting.attack(office, now, pirate)
    if worked := now.world.get(now.site, Site).worked:
        built = tr("{share:.0%} built", share=min(worked / RIG_SECONDS, 1))
        if now.helm and system_at(now.here) == system and now.gap(now.site) > IN_VIEW:
            return Cue(tr("{reason}. Fly to the marker to watch", reason=built), site)
        return _wait(built, site)
    builder = now.nearest(now.ships("builder"))
    if builder == now.helm:
        return Cue(tr("Stop beside the site, with its alloy aboard"), site)
    return _wait(tr("The builder is on its way"), Mark(tr("Builder"), now.place(builder), builder))


def _commission(office: Office, now: Situation, design: str) -> Cue:
    name = design_name(office.content.designs[design])
    if office.desk != "stations":
        cue = _open(office, tr("Stations"), tr("[B] opens your stations"))
        lost = tr("Your builder is lost. Order another at Stations")
        return cue._replace(words=lost) if design == "builder" else cue
    if office.subject and office.subject != now.yard:
        yard = office.view.name(now.yard)
        return Cue(tr("Choose {place}", place=yard), control=yard)
    if office.page != "Shipyard":
        return Cue(tr("Open the Shipyard page"), control=tr("Shipyard"))
    words = tr("Press the price beside {design}", design=name)
    return _order(office, BuildShip(now.yard, design), words, tr("Build {design}", design=name))


def _open(office: Office, tab: str, by_key: str) -> Cue:
    return Cue(press(office, tab, by_key), control=tab)


def _order(office: Office, order: Order, words: str, control: str) -> Cue:
    why_not = office.why_not(order)
    return _wait(why_not) if why_not else Cue(words, control=control)


def _wait(why: str, mark: Mark | None = None) -> Cue:
    return Cue(tr("{reason}. 4x speeds up time", reason=why), mark, FASTEST)
