"""What a piece of content does, in words made from its figures."""

from game.content.definitions import BONUSES, Content, Gun, Module, Recipe, Tech, WeaponKind
from game.sim.sieges.components import Siege

GUN_USES = {
    WeaponKind.CANNON: "Good against hulls. Armour blunts each hit, so big hits do best",
    WeaponKind.BEAM: "Strips shields, but is weak against armour",
    WeaponKind.MISSILE: "Homes in, but point defence can stop it",
    WeaponKind.POINT_DEFENCE: "Shoots down missiles",
    WeaponKind.MINING: "Mines asteroids",
}


def module_blurb(content: Content, module: Module) -> str:
    effects = [
        *(recipe_blurb(content, recipe) for recipe in module.recipes[:2]),
        module.gun and _gun_blurb(module.gun),
        module.shield and f"{module.shield:.0f} shield",
        module.armour and f"{module.armour:g} less damage from each hit",
        module.cargo and f"{module.cargo} more cargo",
        module.sensor_range and f"{module.sensor_range:.0f} more sensor range",
        module.speed and f"{module.speed:.0%} faster",
        module.stealth and f"{module.stealth:.0%} harder to see",
        module.tax and f"{module.tax:.0%} more tax",
        module.builds_ships and "Builds ships",
        module.founds and "Founds stations",
        module.wonder and "A stage of the Beacon",
    ]
    return "; ".join(effect for effect in effects if isinstance(effect, str))


def recipe_blurb(content: Content, recipe: Recipe) -> str:
    def a_minute(goods: dict[str, int]) -> str:
        return " + ".join(f"{n * 60 / recipe.seconds:.0f} {name}" for name, n in goods.items() if n)

    takes = a_minute({content.goods[good].name: n for good, n in recipe.takes.items()})
    made = {content.goods[good].name: n for good, n in recipe.makes.items()}
    makes = a_minute(made | {"research": recipe.research})
    return (
        f"{makes} a minute" + f", from {takes}" * bool(takes) if makes else f"Uses {takes} a minute"
    )


def bonus_blurb(bonus: str, share: float) -> str:
    return f"{share:+.0%} {BONUSES[bonus]}"


def unlocks(content: Content, tech: Tech) -> list[tuple[str, str]]:
    """Each thing that it brings, and a line about that."""
    return [
        *(
            (
                f"{hull.name} hull" if hull.thrust else hull.name,
                f"{hull.hull:,.0f} hull, {hull.slots} slots",
            )
            for hull in content.hulls.values()
            if hull.tech == tech.id
        ),
        *(
            (module.name, module_blurb(content, module))
            for module in content.modules.values()
            if module.tech == tech.id
        ),
        *(
            (f"Settle {planet.name}s", f"room for {planet.population} population")
            for planet in content.planets.values()
            if planet.tech == tech.id
        ),
        *((bonus_blurb(*bonus), "") for bonus in tech.bonus.items()),
    ]


def _gun_blurb(gun: Gun) -> str:
    if gun.kind in (WeaponKind.MINING, WeaponKind.POINT_DEFENCE):
        return GUN_USES[gun.kind]
    aiming = "turret" if gun.arc >= 180 else "fixed"
    damage = f"{gun.damage:.0f} a hit, {gun.damage / gun.reload:.0f} a second"
    return f"{damage}, range {gun.range:.0f}, {aiming}"


def siege_state(siege: Siege) -> str:
    return "defenders near" if siege.contested else "boarding" if siege.boarder else "disabled"
