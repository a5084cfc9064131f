"""The entries for goods, technologies, factions, planets and roles."""

from game.client.codex.entry import Entry, Picture
from game.client.codex.hardware import hull_picture, module_picture
from game.client.ui.blurbs import bonus_blurb, recipe_blurb
from game.client.ui.formats import capitalised, credits_of, explained
from game.client.ui.role_names import ROLES, role_title
from game.client.ui.theme import ACCENT, INK
from game.content.definitions import Banner, Content, Good, PlanetKind, Tech
from game.sim.ships.rules import callings
from game.sim.words import named, numeral, say, tr


def good_entry(content: Content, good: Good) -> Entry:
    makers = (module for module in content.modules.values() if module.price and not module.recycles)
    recipes = (each for module in makers for each in module.recipes if good.id in each.makes)
    source = next((recipe_blurb(content, recipe) for recipe in recipes), "")
    facts = [(tr("Usual price"), credits_of(round(good.price)))]
    if good.appetite:
        facts.append((tr("Wanted from population"), numeral(max(good.wanted_from, 1))))
    rock = "things/crystal-1" if good.id == "crystal" else "things/asteroid-1"
    picture = Picture(rock if good.mined else "things/pod", good.colour)
    summary = tr("Mined from asteroids") if good.mined else source
    return Entry(capitalised(named(good.name)), picture, summary, facts)


def tech_entry(content: Content, tech: Tech) -> Entry:
    pictures = [hull_picture(hull.id) for hull in content.hulls.values() if hull.tech == tech.id]
    pictures += [module_picture(each) for each in content.modules.values() if each.tech == tech.id]
    pictures += [_planet_picture(each) for each in content.planets.values() if each.tech == tech.id]
    pictures.append(Picture("modules/laboratory", ACCENT))
    summary = tr("; ").join(bonus_blurb(*bonus) for bonus in tech.bonus.items())
    facts = [(tr("Branch"), named(tech.branch)), (tr("Research points"), numeral(tech.cost))]
    return Entry(named(tech.name), pictures[0], summary, facts)


def faction_entry(content: Content, banner: Banner) -> Entry:
    title, picture = named(banner.name), Picture(f"emblems/{banner.id}", banner.colour)
    if not (nature := banner.temperament):
        summary = tr("At war with everyone" if banner.outlaw else "Neutral, and open to trade")
        return Entry(title, picture, summary)
    bonuses = "".join(f" {bonus_blurb(*bonus)}." for bonus in nature.bonus.items())
    facts = [
        (tr("Goodwill"), numeral(nature.goodwill, "+")),
        (tr("Aggression"), numeral(nature.aggression, ".0%")),
        (tr("Income for the fleet"), numeral(nature.fleet_share, ".0%")),
        (tr("Favoured research"), named(nature.branch)),
    ]
    return Entry(
        title, picture, explained(named(nature.name), named(nature.motto)) + bonuses, facts
    )


def planet_entry(content: Content, planet: PlanetKind) -> Entry:
    summary = tr("Settling it takes research" if planet.tech else "Any empire can settle it")
    facts = [(tr("Largest population"), numeral(planet.population))]
    return Entry(capitalised(named(planet.name)), _planet_picture(planet), summary, facts)


def role_entry(content: Content, role: str) -> Entry:
    summary = ROLES[role][1] if role in ROLES else say("A role that a mod adds.")
    ships = (each for each in content.designs.values() if content.hulls[each.hull].thrust)
    hull = next((each.hull for each in ships if callings(content, each)[0] == role), "corvette")
    return Entry(role_title(role), hull_picture(hull), str(summary))


def _planet_picture(planet: PlanetKind) -> Picture:
    return Picture(planet.art or planet.id, INK, is_a_planet=True)
