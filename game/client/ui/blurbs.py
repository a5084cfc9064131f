"""What a piece of content does, in words made from its figures."""

from game.content.definitions import (
    BONUSES,
    Content,
    Goods,
    Gun,
    Hull,
    Module,
    Recipe,
    Tech,
    WeaponKind,
)
from game.sim.sieges.components import Siege
from game.sim.words import named, say, tr

GUN_USES = {
    WeaponKind.CANNON: say("Good against hulls. Armour blunts each hit, so big hits do best"),
    WeaponKind.BEAM: say("Strips shields, but is weak against armour"),
    WeaponKind.MISSILE: say("Homes in, but point defence can stop it"),
    WeaponKind.POINT_DEFENCE: say("Shoots down missiles"),
    WeaponKind.MINING: say("Mines asteroids"),
}


def module_blurb(content: Content, module: Module) -> str:
    effects = [
        *(recipe_blurb(content, recipe) for recipe in module.recipes[:2]),
        module.gun and _gun_blurb(module.gun),
        module.shield and tr("{points:.0f} shield", points=module.shield),
        module.armour and tr("{points:g} less damage from each hit", points=module.armour),
        module.cargo and tr("{units} more cargo", units=module.cargo),
        module.sensor_range and tr("{range:.0f} more sensor range", range=module.sensor_range),
        module.speed and tr("{share:.0%} faster", share=module.speed),
        module.stealth and tr("{share:.0%} harder to see", share=module.stealth),
        module.tax and tr("{share:.0%} more tax", share=module.tax),
        module.builds_ships and tr("Builds ships"),
        module.founds and tr("Founds stations"),
        module.wonder and tr("A stage of the Beacon"),
    ]
    return tr("; ").join(effect for effect in effects if isinstance(effect, str))


def recipe_blurb(content: Content, recipe: Recipe) -> str:
    def a_minute(goods: Goods) -> list[str]:
        """Terser than a manifest, since a recipe must fit one line."""
        flows = {content.goods[good].name: n * rate for good, n in goods.items() if n}
        return [tr("{rate:.0f} {good}", rate=n, good=name) for name, n in flows.items()]

    rate = 60 / recipe.seconds
    research = [tr("{points:.0f} research", points=recipe.research * rate)] * bool(recipe.research)
    takes = " + ".join(a_minute(recipe.takes))
    if not (makes := " + ".join(a_minute(recipe.makes) + research)):
        return tr("Uses {takes} a minute", takes=takes)
    return tr(
        "{makes} a minute, from {takes}" if takes else "{makes} a minute", makes=makes, takes=takes
    )


def bonus_blurb(bonus: str, share: float) -> str:
    return tr("{share:+.0%} {bonus}", share=share, bonus=BONUSES[bonus])


def hull_label(hull: Hull) -> str:
    return tr("{hull} hull", hull=hull.name)


def unlocks(content: Content, tech: Tech) -> list[tuple[str, str]]:
    """Each thing that it brings, and a line about that."""
    return [
        *(
            (
                hull_label(hull) if hull.thrust else named(hull.name),
                tr("{points:,.0f} hull, {slots} slots", points=hull.hull, slots=hull.slots),
            )
            for hull in content.hulls.values()
            if hull.tech == tech.id
        ),
        *(
            (named(module.name), module_blurb(content, module))
            for module in content.modules.values()
            if module.tech == tech.id
        ),
        *(
            (
                tr("Settle {planet}s", planet=planet.name),
                tr("room for {count} population", count=planet.population),
            )
            for planet in content.planets.values()
            if planet.tech == tech.id
        ),
        *((bonus_blurb(*bonus), "") for bonus in tech.bonus.items()),
    ]


def _gun_blurb(gun: Gun) -> str:
    if gun.kind in (WeaponKind.MINING, WeaponKind.POINT_DEFENCE):
        return str(GUN_USES[gun.kind])
    return tr(
        "{hit:.0f} a hit, {rate:.0f} a second, range {range:.0f}, turret"
        if gun.arc >= 180
        else "{hit:.0f} a hit, {rate:.0f} a second, range {range:.0f}, fixed",
        hit=gun.damage,
        rate=gun.damage / gun.reload,
        range=gun.range,
    )


def siege_state(siege: Siege) -> str:
    return tr("defenders near" if siege.contested else "boarding" if siege.boarder else "disabled")
