"""In a match: the offer to enter a find, and the return from it."""

from pygame import FRect

from game.arcade.expedition.run import Expedition
from game.client.arcade.ending import Verdict, draw_ending
from game.client.arcade.expedition import ExpeditionScene
from game.client.arcade.playing import Playing
from game.client.input import Action
from game.client.screens.base import Screen
from game.client.stage import Stage
from game.client.touch.thumbs import right_thumb_zone
from game.client.ui.formats import capitalised
from game.client.ui.layout import Stack, cells
from game.client.ui.theme import GAP
from game.ecs import Entity
from game.match.match import Match
from game.match.options import MAX_SEED
from game.sim.expeditions import rules
from game.sim.expeditions.orders import BringBack, SendCrew
from game.sim.galaxy.components import Find
from game.sim.words import named, numeral, place_name, tr

OFFER_SIZE, BELOW_THE_SHIP, BUTTON_HEIGHT = (400, 132), 50, 44
SLIM_OFFER_SIZE = (226, 72)


def offer_boarding(stage: Stage, match: Match, flight: Screen) -> Screen | None:
    """Call it in each frame of flight. Returns the expedition, if the player goes in."""
    if not (entity := rules.find_within_reach(match.world)):
        return None
    widgets, find, bounds = stage.widgets, match.world.get(entity, Find), stage.canvas.bounds
    title = capitalised(place_name(find.name))
    why = tr("Go in on foot for more, and perhaps a rare module. The galaxy waits.")
    if stage.canvas.is_handheld:  # above the right thumb, where the HUD leaves room for it
        box = FRect((0, 0), SLIM_OFFER_SIZE)
        box.bottomright = bounds.right - GAP, right_thumb_zone(bounds).top - 2
        widgets.panel(box)
        widgets.heading(stack := Stack(box, 4), title)
        enter, crew = cells(stack.foot(BUTTON_HEIGHT), 2)
        widgets.tip(box, [why])
    else:
        box = FRect((0, 0), OFFER_SIZE)
        box.midtop = (bounds.centerx, bounds.centery + BELOW_THE_SHIP * (not stage.canvas.is_tall))
        stack = widgets.section(box, title)
        enter, crew = cells(stack.foot(BUTTON_HEIGHT), 2)
        widgets.paragraph(stack, why)
    entering = widgets.button(tr("Enter"), enter, lit=True) or stage.keys.pressed(Action.CONFIRM)
    if not stage.keys.by_touch:
        widgets.key(widgets.key_name(Action.CONFIRM), complex(*enter.midleft) + 8)
    if widgets.button(tr("Send a crew"), crew):
        match.give(SendCrew(entity))
    elif entering:
        stage.archive.keeper.save_now()  # a closing tab is not always given the time
        seed, look = (match.seed + entity) & MAX_SEED, "ruin" if find.research else "derelict"
        scene = ExpeditionScene(stage, Expedition(seed, endless=False, look=look))
        return Playing(stage, scene, lambda: Debriefing(stage, scene, match, entity, flight))
    return None


class Debriefing:
    """Until this opens, nothing in the match has changed."""

    name = "debriefing"

    def __init__(
        self, stage: Stage, scene: ExpeditionScene, match: Match, find: Entity, flight: Screen
    ) -> None:
        self._stage, self.scene, self._flight = stage, scene, flight
        bag, escaped = scene.run.bag, scene.run.escaped
        self._haul = rules.haul(match.world.get(find, Find), bag.relics, bag.shards, escaped)
        self._module = rules.rare_module(match.world, find, bag.relics, escaped)
        match.give(BringBack(find, bag.relics, bag.shards, escaped))

    def frame(self, dt: float) -> Screen | None:
        run, haul = self.scene.run, self._haul
        self.scene.draw()
        if self._module:
            words = [
                tr(
                    "A rare module is fitted to your ship: {module}.",
                    module=named(self._module.name),
                )
            ]
        elif run.escaped:
            words = [
                tr(
                    "{count} relics would have earned a rare module.",
                    count=rules.RELICS_FOR_A_MODULE,
                )
            ]
        else:
            words = [tr("A crew finished the job, and saved half of what you found.")]
        words += [tr("The derelict joins your fleet.")] if haul.design else []
        figures = {
            tr("RELICS"): f"{run.bag.relics}/{rules.RELICS}",
            tr("CREDITS"): f"+{numeral(haul.credits)}",
            tr("RESEARCH"): f"+{numeral(haul.research)}",
        }
        headline = tr("You made it") if run.escaped else tr("Rescued")
        verdict = Verdict(run.escaped, headline, " ".join(words), figures)
        chosen = draw_ending(self._stage.widgets, verdict, None, [tr("Back to the helm")])
        return self._flight if chosen else None
