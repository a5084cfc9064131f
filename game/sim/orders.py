"""The one door into the simulation, for the player and the computer alike."""

from collections.abc import Callable
from typing import Any

from game.ecs import World
from game.sim.construction import designs, sites, works
from game.sim.diplomacy import orders as diplomacy
from game.sim.economy import orders as economy
from game.sim.expeditions import orders as expeditions
from game.sim.factions import NATURE, Relations
from game.sim.fleets import orders as fleets
from game.sim.governors import Delegate, SetAside, delegate, set_aside
from game.sim.pilots import errands
from game.sim.pilots import orders as pilots
from game.sim.pilots import rules as helm
from game.sim.pilots.components import Seat
from game.sim.refusals import Deed, RefusedError
from game.sim.research import orders as research
from game.sim.words import Words, say

EmpireOrder = (
    economy.Trade
    | works.BuildShip
    | works.AddModule
    | works.Cancel
    | sites.Found
    | sites.Abandon
    | designs.SaveDesign
    | designs.DropDesign
    | research.Study
    | diplomacy.DeclareWar
    | diplomacy.Propose
    | diplomacy.Answer
    | diplomacy.Gift
    | diplomacy.Surrender
    | expeditions.SendCrew
    | expeditions.BringBack
    | Delegate
    | SetAside
)
Order = pilots.HelmOrder | pilots.FleetOrder | fleets.SquadronOrder | EmpireOrder

HANDLERS: dict[type, Callable[[World, int, Any], Deed]] = {
    pilots.Steer: helm.steer,
    pilots.TakeHelm: helm.take_helm,
    pilots.LeaveHelm: helm.leave_helm,
    pilots.MoveTo: errands.move_to,
    pilots.Attack: errands.attack,
    pilots.Escort: errands.escort,
    pilots.ResumeDuty: errands.resume_duty,
    fleets.FormFleet: fleets.form_fleet,
    fleets.Disband: fleets.disband,
    fleets.SetStance: fleets.set_stance,
    fleets.Assign: fleets.assign,
    economy.Trade: economy.trade,
    works.BuildShip: works.build_ship,
    works.AddModule: works.add_module,
    works.Cancel: works.cancel,
    sites.Found: sites.found,
    sites.Abandon: sites.abandon,
    designs.SaveDesign: designs.save_design,
    designs.DropDesign: designs.drop_design,
    research.Study: research.study,
    diplomacy.DeclareWar: diplomacy.declare_war,
    diplomacy.Propose: diplomacy.propose,
    diplomacy.Answer: diplomacy.answer,
    diplomacy.Gift: diplomacy.gift,
    diplomacy.Surrender: diplomacy.surrender,
    expeditions.SendCrew: expeditions.send_crew,
    expeditions.BringBack: expeditions.bring_back,
    Delegate: delegate,
    SetAside: set_aside,
}


def carry_out(world: World, order: Order, faction: int | None = None) -> Words | None:
    """Between ticks only. Returns why, if it is refused. The default faction is the player's."""
    try:
        deed = _check(world, order, faction)
    except RefusedError as refused:
        return refused.reason
    deed()
    return None


def refusal(world: World, order: Order, faction: int | None = None) -> Words | None:
    """Why the order would be refused, without giving it."""
    try:
        _check(world, order, faction)
    except RefusedError as refused:
        return refused.reason
    return None


def _check(world: World, order: Order, faction: int | None) -> Deed:
    player = world.resource(Seat).faction or NATURE
    faction = faction or player
    if isinstance(order, pilots.HelmOrder) and faction != player:
        raise RefusedError(say("Only the player has a helm"))
    if isinstance(order, EmpireOrder) and faction not in world.resource(Relations).empires:
        raise RefusedError(say("That takes an empire"))
    return HANDLERS[type(order)](world, faction, order)
