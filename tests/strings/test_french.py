"""Grammar, and what is left alone."""

import pytest

from game.client.language import set_language
from game.client.ui.formats import design_name
from game.content.definitions import Design
from game.match.match import Match
from game.sim.digest import state_hash
from game.sim.words import named, numeral, place_name, say, term, tr


@pytest.fixture(autouse=True)
def french():
    set_language("fr")
    yield
    set_language("en")


def test_words_that_were_kept_follow_the_language():
    words = say("{work} is stalled", work=term("Cruiser"))
    assert str(words) == "Chantier bloqué\xa0: Croiseur"
    set_language("en")
    assert str(words) == "Cruiser is stalled"


def test_zero_is_singular_in_french_only():
    def counts():
        return [tr("{count:,} {count:ship|ships}", count=count) for count in (0, 1, 1200)]

    assert counts() == ["0 vaisseau", "1 vaisseau", "1\xa0200 vaisseaux"]
    set_language("en")
    assert counts() == ["0 ships", "1 ship", "1,200 ships"]


def test_decimals_and_shares():
    assert numeral(0.125, "+.1%") == "+12,5\xa0%"


def test_articles_are_elided_and_contracted():
    assert place_name("the Alara ore belt") == "la ceinture de minerai d\u2019Alara"
    assert place_name("the Belos alloy belt") == "la ceinture d\u2019alliage de Belos"
    assert tr("Offer from the {faction}", faction="Lumen Synod") == "Offre du Synode Lumen"
    assert named("gun turret") == "tourelle légère"


@pytest.mark.parametrize("name", ["Mining Outpost", "{0} l'or : {x!r", "War"])
def test_a_mods_name_is_shown_as_it_is(name):
    assert named(name) == str(term(name)) == name
    assert tr("Has {good}", good=name) == f"Dispose de {name}"


@pytest.mark.parametrize("name", ["Cruiser", "Fleet 1", "l'as : {name}"])
def test_a_players_text_is_shown_as_it_is(name):
    assert design_name(Design("own-1-1", name, "cruiser", ())) == name
    assert tr("A design called {name} exists already", name=name).endswith(f"déjà {name}")


def test_an_unknown_language_is_refused_and_changes_nothing():
    with pytest.raises(ValueError, match="en, fr"):
        set_language("../data")
    assert tr("War") == "Guerre"


def test_a_match_is_the_same_in_both_languages():
    def play(language):
        set_language(language)
        match = Match("conquest", 5, played=False)
        for _ in range(450):
            match.step()
        return state_hash(match.world)

    assert play("fr") == play("en")
