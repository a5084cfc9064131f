"""The ids that the code names, and what it takes for granted about them."""

from game.content.definitions import Content, WeaponKind
from game.content.places import Places
from game.content.schema import ContentError

ESSENTIALS = {
    "goods": "alloy circuits crystal food machinery medicine ore",
    "hulls": "beacon habitat interceptor",
    "modules": """
        clinic deflector factory foundry hydroponics institute laboratory lens market refinery
        shipyard siege_battery
    """,
    "designs": """
        armed_merchant beacon builder capital colony corvette cruiser den exchange free_port
        freighter frigate gunship habitat haunt interceptor marauder miner outpost raider reaver
        refinery relay scout shipyard turret works
    """,
    "factions": "compact concord dominion free_traders pirates synod",
    "planets": "desert gas ice ocean",
}
EMPIRES = ("compact", "concord", "dominion", "synod")
SETTLEMENTS = ("beacon", "capital", "colony", "outpost", "works")  # these can gain modules
PORTS = (*SETTLEMENTS, "den", "exchange", "free_port", "habitat", "haunt", "refinery", "shipyard")
STATIONS = (*PORTS, "relay", "turret")
WARSHIPS = ("corvette", "frigate", "gunship", "interceptor")  # scenarios form fleets of these
MAIN_GUNS = (WeaponKind.CANNON, WeaponKind.BEAM, WeaponKind.MISSILE)


def check_essentials(content: Content, places: Places) -> None:
    for kind, names in ESSENTIALS.items():
        for name in names.split():
            if name not in getattr(content, kind):
                raise ContentError(f"{kind}.toml: {name} is missing, and the game needs it")
    for name in ESSENTIALS["factions"].split():
        if bool(content.factions[name].temperament) != (name in EMPIRES):
            needed = "one" if name in EMPIRES else "none"
            raise ContentError(f"{places.of('factions', name)}.temperament: it must have {needed}")
    if not content.factions["pirates"].outlaw:
        raise ContentError(f"{places.of('factions', 'pirates')}.outlaw: must be true")
    if not content.hulls["beacon"].tech:
        raise ContentError(f"{places.of('hulls', 'beacon')}.tech: it must have one")
    if not content.modules["lens"].wonder:
        raise ContentError(f"{places.of('modules', 'lens')}.wonder: must be true")
    for name in ESSENTIALS["modules"].split():
        if not content.modules[name].icon:
            raise ContentError(f"{places.of('modules', name)}.icon: it must have one")
    for name in ESSENTIALS["designs"].split():
        _check_design(content, places, name)


def _check_design(content: Content, places: Places, name: str) -> None:
    design = content.designs[name]
    hull, where = (
        content.hulls[design.hull],
        places.latest(("designs", name), ("hulls", design.hull)),
    )
    if bool(hull.thrust) == (name in STATIONS):
        needed = "no thrust" if hull.thrust else "thrust"
        raise ContentError(f"{where}: design {name} needs a hull with {needed}")
    if name in PORTS and not hull.cargo:
        raise ContentError(f"{where}: design {name} needs a hull with room for cargo")
    guns = [gun for module in design.modules if (gun := content.modules[module].gun)]
    if name in WARSHIPS and not any(gun.kind in MAIN_GUNS for gun in guns):
        where = places.latest(("designs", name), *(("modules", each) for each in design.modules))
        raise ContentError(f"{where}: design {name} needs a cannon, a beam or a missile")
    for module in design.modules if name in SETTLEMENTS else ():
        if not content.modules[module].icon:
            where = places.latest(("designs", name), ("modules", module))
            raise ContentError(f"{where}: station {name} has module {module}, which needs an icon")
