"""The entries for hulls, modules and designs."""

from collections.abc import Mapping

from game.client.codex.entry import Entry, Fact, Picture
from game.client.desks.designer import statistics
from game.client.ui.blurbs import GUN_USES, module_blurb
from game.client.ui.formats import capitalised, credits_of
from game.client.ui.theme import ACCENT
from game.content.definitions import Content, Design, Hull, Module, WeaponKind
from game.sim.ships.rules import bill_for, modules_of
from game.sim.words import named, numeral, tr


def hull_entry(content: Content, hull: Hull) -> Entry:
    facts = _measured(
        {
            tr("Hull points"): hull.hull,
            tr("Armour"): hull.armour,
            tr("Slots"): hull.slots,
            tr("Cargo"): hull.cargo,
            tr("Top speed"): hull.top_speed,
            tr("Cruising speed"): hull.cruise_speed,
            tr("Degrees a second"): hull.turn_rate,
            tr("Sensor range"): hull.sensor_range,
            tr("Signature"): hull.signature,
        }
    )
    summary = tr(
        "A station's hull"
        if not hull.thrust
        else "A ship's hull, for the Design desk"
        if hull.price
        else "A ship's hull that no empire can build"
    )
    return Entry(named(hull.name), hull_picture(hull.id), summary, facts + _price(hull.price))


def module_entry(content: Content, module: Module) -> Entry:
    figures = {tr("Shield a second"): module.recharge}
    summary = module_blurb(content, module)
    if gun := module.gun:
        summary = str(GUN_USES[gun.kind])
        figures |= {
            tr("Damage a hit"): gun.damage,
            tr("Damage a second"): gun.damage / gun.reload,
            tr("Times, against shields"): gun.against_shields,
            tr("Range"): gun.range,
            tr("Degrees of arc"): gun.arc * 2,
        }
    facts = _measured(figures) + _price(module.price)
    return Entry(named(module.name), module_picture(module), capitalised(summary), facts)


def design_entry(content: Content, design: Design) -> Entry:
    hull = content.hulls[design.hull]
    for_sale = hull.price and all(module.price for module in modules_of(content, design))
    price = bill_for(content, design).price if for_sale else design.price
    summary = tr("A ship" if hull.thrust else "A station")
    facts = statistics(content, design) + _price(price)
    return Entry(named(design.name), hull_picture(design.hull), summary, facts)


def hull_picture(hull: str) -> Picture:
    return Picture(f"hulls/{hull}", ACCENT)


def module_picture(module: Module) -> Picture:
    """Only a station's module has a drawing. Any other borrows one that says what it is for."""
    borrowed = {
        "things/missile": module.gun and module.gun.kind == WeaponKind.MISSILE,
        "modules/turret": module.gun,
        "modules/shield": module.shield or module.armour,
        "modules/sensor": module.sensor_range or module.stealth,
        "modules/warehouse": module.cargo,
        "modules/factory": module.recipes,
    }
    fitting = next((drawing for drawing, fits in borrowed.items() if fits), "modules/slipway")
    return Picture(f"modules/{module.icon}" if module.icon else fitting, ACCENT)


def _measured(figures: Mapping[str, float]) -> list[Fact]:
    return [(what, numeral(round(n, 1), ",g")) for what, n in figures.items() if n]


def _price(credits: int) -> list[Fact]:
    return [(tr("Price"), credits_of(credits))] * bool(credits)
