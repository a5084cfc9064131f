"""Room for a fingertip on each of many points, however close they lie."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.client.ui.widgets import FINGERTIP


def fingertip_targets(
    places: Mapping[int, complex],
    room: FRect,
    favoured: Sequence[int | None],
    finger: complex | None,
) -> dict[int, FRect]:
    """None overlap, so some get none; but the one nearest the finger always does."""

    def rank(each: int) -> float:
        if finger is not None:
            return abs(places[each] - finger)
        return favoured.index(each) if each in favoured else len(favoured)

    targets: dict[int, FRect] = {}
    for each in sorted(places, key=rank):
        at = places[each]
        box = FRect(at.real, at.imag, 0, 0).inflate(FINGERTIP, FINGERTIP).clamp(room)
        if room.collidepoint(at.real, at.imag) and box.collidelist(list(targets.values())) < 0:
            targets[each] = box
    return targets
