"""The tour of screens, taken by touch: every control fits a fingertip, and all text is tidy."""

import pygame
import pytest

from game.client.language import set_language
from game.sim.factions import owned
from game.sim.galaxy.components import Find
from game.sim.motion.components import Position, Velocity
from game.sim.pilots.components import Job
from tests.client.phone import LARGEST, SMALLEST
from tests.client.test_desk_layout import overlaps
from tests.client.test_languages import misfits, untranslated
from tests.client.tour import IN_SPACE, TOURS, click_through, guided_opening

TABLET = (1024, 768)


def by_touch(start):
    """What only fingers see."""
    phone = start(scenario="conquest")
    phone.click("Halt")
    phone.click("Ships")
    yield IN_SPACE + "drawer"
    phone.click("Ships")
    miner = next(ship for ship, job in owned(phone.world, 1, Job) if job.role == "miner")
    phone.world.set(miner, Position.xy, phone.world.get(phone.ship, Position.xy) - 150)
    phone.touch(phone.on_screen(miner))
    assert "Take the helm" in phone.labels()
    yield IN_SPACE + "card"
    phone.click("Command")
    phone.click("All warships")
    yield IN_SPACE + "command"
    yield from click_through(phone, "Design", "Modules", "Design name")
    yield from click_through(phone, "Done", "Designs")
    phone.click("System")
    phone.click("Helm")
    find = phone.world.each(Find)[0][0]
    phone.world.set(phone.ship, Position.xy, phone.world.get(find, Position.xy))
    phone.world.set(phone.ship, Velocity.xy, 0j)
    phone.wait(0.1)
    yield IN_SPACE + "boarding"
    phone.click("Enter")
    yield IN_SPACE + "on foot"
    yield from click_through(phone, "Pause", "Give up")


def arcade(start):
    phone = start()
    yield from click_through(phone, "Arcade")
    phone.click("Debris Run")
    phone.wait(1, rate=10)
    yield IN_SPACE + "debris"
    yield from click_through(phone, "Pause", "Give up")
    start(scenario="waves")
    yield IN_SPACE + "waves"


def guided(start):
    phone = start()
    phone.click("Play")
    yield IN_SPACE + "first lesson"
    yield from click_through(phone, "Galaxy")


PHONE_TOURS = [tour for tour in TOURS if tour is not guided_opening]
PHONE_TOURS += [guided, by_touch, arcade]


def misplaced(phone):
    window = pygame.FRect((0, 0), phone.display.window.size).inflate(1, 1)
    boxes = [(each["label"], pygame.FRect(each["rect"])) for each in phone.state()["widgets"]]
    faults = [f"small: {label} {box.size}" for label, box in boxes if min(box.size) < 43.99]
    faults += [f"off the screen: {label}" for label, box in boxes if not window.contains(box)]
    return faults + [f"overlap: {pair}" for pair in overlaps(boxes)]


def faults_on(tour, phone_of, size, check):
    phones, faults = [], {}

    def begin(**options):
        phones.append(phone_of(size=size, **options))
        return phones[-1]

    for stop in tour(begin):
        phones[-1].wait(0)
        for _ in phones[-1].every_view():
            for fault in check(phones[-1], stop):
                faults.setdefault(fault, stop)
    return "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


@pytest.mark.parametrize("tour", PHONE_TOURS)
def test_the_smallest_phone_is_tidy_in_both_languages(phone_of, tour):
    def check(phone, stop):
        if phone.stage.widgets.editing:  # the keyboard hides all the text beneath it
            return misplaced(phone)
        faults = untranslated(phone) if tour is by_touch and phone.state().get("empire") else []
        for language in ("fr", "en"):
            found = misfits(phone, language, stop.startswith(IN_SPACE)) + misplaced(phone)
            faults += [fault for fault in found if "left out" not in fault]  # it is a swipe away
        return faults

    try:
        assert not (faults := faults_on(tour, phone_of, SMALLEST, check)), faults
    finally:
        set_language("en")


@pytest.mark.parametrize("size", [LARGEST, TABLET])
def test_controls_fit_a_fingertip_on_larger_screens(phone_of, size):
    faults = faults_on(by_touch, phone_of, size, lambda phone, stop: misplaced(phone))
    assert not faults, faults
