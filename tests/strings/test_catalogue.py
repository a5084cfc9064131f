"""The French catalogue is whole, fits the source, and can be drawn."""

import ast
import re
from collections import Counter
from pathlib import Path

import font_rhd
import pygame
import pytest

from game.client.language import GRAMMAR, NAMES, PLACES, STRINGS, phrasebook_of, read_catalogue
from game.content.phrasebook import NAME, PLACE, pattern_of, pieces_of
from game.match.match import Match
from game.paths import PACKAGE
from game.publish.payload import FONT_WEIGHTS
from game.sim.construction.components import Berth
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Find, Galaxy, Nebula
from game.sim.motion.components import Engine
from game.sim.ships.components import Ship
from game.sim.space.components import Belt
from tests.strings import missing, sources

FRENCH = phrasebook_of("fr")
ENTRIES = {**FRENCH.phrases, **FRENCH.places}
NAME_FORMS = [each if isinstance(each, dict) else {"": each} for each in FRENCH.names.values()]


def test_nothing_is_missing_or_left_over():
    report = missing.report(FRENCH)
    assert not report, report


def test_no_phrase_is_in_two_files():
    files = read_catalogue(STRINGS / "fr")
    phrases = [text for name in files.keys() - {GRAMMAR, NAMES, PLACES} for text in files[name]]
    assert [text for text, count in Counter(phrases).items() if count > 1] == []


def test_a_translation_has_the_same_fields_number_formats_and_keys():
    forms = {"", *FRENCH.forms, *(form for forms in NAME_FORMS for form in forms)}
    wording = {f"{kind}.{form}".rstrip(".") for kind in (NAME, PLACE) for form in forms}

    def fixtures(template):
        fields = [(key, spec) for _, key, spec in pieces_of(template) if key]
        formats = {(key, spec) for key, spec in fields if spec and "|" not in spec}
        return (
            {key for key, _ in fields},
            {each for each in formats if each[1] not in wording},
            sorted(re.findall(r"\[\w+\]", template)),
        )

    assert [text for text, ours in ENTRIES.items() if fixtures(text) != fixtures(ours)] == []


@pytest.mark.parametrize("scenario", ["skirmish", "battle", "midgame"])
def test_every_place_has_a_french_name(scenario):
    world = Match(scenario, 1, played=False).world
    kinds = Belt, Berth, Find, Nebula, Squadron
    names = {each.name for kind in kinds for _, each in world.each(kind)}
    names |= {ship.name for at, ship in world.each(Ship) if not world.get(at, Engine.thrust)}
    proper = [system.name for system in world.resource(Galaxy).systems]
    proper += [
        name for side in sources.stock_content().factions.values() for name in side.ship_names
    ]
    patterns = [*map(pattern_of, FRENCH.places), re.compile(rf"({'|'.join(proper)})( [IV\d]+)?")]
    assert names
    assert [name for name in names if not any(each.fullmatch(name) for each in patterns)] == []


@pytest.mark.parametrize("weight", FONT_WEIGHTS)
def test_every_character_has_a_glyph(weight):
    pygame.font.init()
    font = pygame.font.Font(Path(font_rhd.font_directory, f"RedHatDisplay-{weight}.ttf"), 40)

    def drawing(character):
        picture = font.render(f"x{character}x", True, "white")
        return picture.size, pygame.image.tobytes(picture, "RGBA")

    texts = [*sources.templates(), *sources.names(), *ENTRIES.values(), *FRENCH.numerals.values()]
    texts += [*FRENCH.typography.values(), *(t for forms in NAME_FORMS for t in forms.values())]
    characters = set("".join(texts) + "".join(texts).upper())
    lacking = drawing("\N{CJK UNIFIED IDEOGRAPH-4E00}")
    assert drawing("\N{RIGHTWARDS ARROW}") == lacking
    unseen = drawing("")  # the text engine drops a space that the typeface lacks
    assert [each for each in characters if drawing(each) in (lacking, unseen)] == []


def test_the_rules_never_ask_what_the_language_is():
    translating = {"tr", "named", "place_name", "numeral", "language"}
    assert [
        path.name
        for folder in ("sim", "empires")
        for path in (PACKAGE / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module == "game.sim.words"
        if translating & {alias.name for alias in node.names}
    ] == []
