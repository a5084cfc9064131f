"""At each stop of each tour the language is changed, and all the text is checked."""

import re
from dataclasses import fields

import pygame
import pytest

from game.client.display import TALL_LAYOUT, WIDE_LAYOUT
from game.client.language import phrasebook_of, set_language
from game.client.render.scene import Scene
from game.content.definitions import Content
from game.content.phrasebook import Phrasebook
from game.sim.galaxy.components import Galaxy
from game.sim.words import speak
from tests.client.test_desk_layout import overlaps
from tests.client.tour import IN_SPACE, SIDE_TOURS, TOURS

SAME_IN_ANY_LANGUAGE = {"farhelm", "ii", "iii", "tab", "english", "fran", "ais"}


class Masked(Phrasebook):
    """French, with each letter blanked out: any that are left were never translated."""

    def typeset(self, words):
        return re.sub(r"[a-zA-Z]", "é", words)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


def untranslated(player):
    """On the screen, and in every tooltip that it has."""
    french, widgets, tips = phrasebook_of("fr"), player.stage.widgets, []
    book = {each.name: getattr(french, each.name) for each in fields(french) if each.name[0] != "_"}
    speak(Masked(**book | {"code": "masked"}))
    widgets.hovering, widgets.tip = lambda box: True, lambda box, lines: tips.extend(lines)
    texts = [text for text, _ in player.texts()]
    del widgets.hovering, widgets.tip
    texts += [line if isinstance(line, str) else " ".join(line) for line in tips]
    scene, names = player.app.screen.scene, []
    if isinstance(scene, Scene):
        names += [system.name for system in scene.world.resource(Galaxy).systems]
        names += [
            n for side in scene.world.resource(Content).factions.values() for n in side.ship_names
        ]
    allowed = SAME_IN_ANY_LANGUAGE | set(" ".join(names).lower().split())
    return [
        f"not translated: {text}"
        for text in texts
        if set(re.findall("[a-z]{2,}", text.lower())) - allowed and "…" not in text
    ]


def misfits(player, language, in_space):
    set_language(language)
    canvas, widgets = player.stage.canvas, player.stage.widgets
    wrap, wrapped = canvas.wrap, []
    canvas.wrap = lambda *arguments: wrapped.extend(lines := wrap(*arguments)) or lines
    texts, bounds = player.texts(), canvas.bounds.inflate(1, 1)
    del canvas.wrap
    drawn = " ".join(text for text, _ in texts)
    faults = [f"cut short: {text}" for text, _ in texts if text.endswith("…")]
    faults += [f"left out: {line}" for line in wrapped if line not in drawn]
    if in_space:
        texts = [each for each in texts if any(p.contains(each[1]) for p in widgets.panels)]
        texts = [(text, box) for text, box in texts if not text.isupper()]
    faults += [f"overlap: {pair}" for pair in overlaps(texts)]
    for text, box in texts:
        touched = [panel.inflate(1, 1) for panel in widgets.panels if panel.colliderect(box)]
        if not all(frame.contains(box) for frame in (bounds, *touched)):
            faults.append(f"overflows: {text}")
    return [f"{language}: {fault}" for fault in faults]


@pytest.mark.parametrize("size", [WIDE_LAYOUT, TALL_LAYOUT])
@pytest.mark.parametrize("tour", TOURS + SIDE_TOURS)
def test_all_text_is_translated_and_fits(start, tour, size):
    players, faults = [], {}

    def begin(**options):
        players.append(start(size=size, **options))
        return players[-1]

    for stop in tour(begin):
        player, in_space = players[-1], stop.startswith(IN_SPACE)
        player.post(pygame.WINDOWLEAVE)
        found = untranslated(player) + misfits(player, "fr", in_space)
        for fault in found + misfits(player, "en", in_space):
            faults.setdefault(fault, stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())
