"""The chambers that levels are made of. Each starts and ends beside solid ground.

A held jump rises 140 u and spans 230 on the level. No step here asks for more than 100 and 170.
"""

from game.arcade.expedition.components import Piece
from game.arcade.expedition.mason import HEADROOM, ROVER_HALF, Mason

GALLERY_HEIGHT, TRENCH_DEPTH, FENCE_WIDTH = 250.0, 60.0, 10.0


def terraces(mason: Mason) -> None:
    way = 1 if mason.dice.between(0, 1) < 0.6 else -1
    for _ in range(mason.count(2, 3)):
        mason.move(0, way * mason.roll(50, 90))
        top = mason.footing(Piece.GROUND, mason.roll(150, 220))
        mason.shards(top - 50, top + 50, 2)
    mason.niches.append(top - 165j)
    mason.close_chamber()


def chasm(mason: Mason) -> None:
    _stepping_stones(mason, Piece.GROUND if mason.dice.between(0, 1) < 0.5 else Piece.LEDGE)


def rotten_bridge(mason: Mason) -> None:
    _stepping_stones(mason, Piece.CRUMBLING)


def _stepping_stones(mason: Mason, kind: Piece) -> None:
    stones = mason.count(2, 4)
    for stone in range(stones + 1):
        edge, rise = mason.here, mason.roll(-50, 60)
        mason.move(mason.roll(90, mason.harder(130, 170)) - max(rise, 0) / 2, rise)
        mason.shards(edge - 30, mason.here + 30, 3, arch=90)
        if stone < stones:
            top = mason.footing(kind, mason.roll(mason.harder(120, 80), mason.harder(150, 100)))
    mason.niches.append(top - 165j)
    mason.close_chamber(pit=True)


def trench(mason: Mason) -> None:
    """Hazards roll between its walls."""
    mason.move(0, -TRENCH_DEPTH)
    rovers = mason.count(1, 2)
    width = mason.roll(300, 400) + 230 * rovers
    middle = mason.footing(Piece.GROUND, width)
    for number in range(rovers):
        at = middle + mason.roll(-200, 200) - (ROVER_HALF.imag + 4) * 1j
        mason.rover(at, (-1) ** number * (mason.harder(120, 180) + 45 * number))
    mason.shards(middle - width / 2 + 60, middle + width / 2 - 60, 6)
    mason.niches.append(middle - 150j)
    mason.move(0, TRENCH_DEPTH)
    mason.close_chamber()


def gallery(mason: Mason) -> None:
    """Hazards bounce between its floor and its low roof."""
    rovers, spacing = mason.count(2, 4), mason.harder(200, 160)
    left = mason.here
    mason.footing(Piece.GROUND, spacing * rovers)
    for number in range(rovers):
        below = left + spacing * (number + 0.5)
        mason.rover(below - mason.roll(40, 210) * 1j, (mason.harder(230, 360) + 25 * number) * 1j)
        mason.shards(below - 40, below + 40, 2)
    mason.niches.append(below - 150j)
    mason.close_chamber(headroom=GALLERY_HEIGHT)


def vault(mason: Mason) -> None:
    """Hazards fly about between two fences, around a loft."""
    left, width = mason.here, mason.roll(560, 660)
    middle = mason.footing(Piece.GROUND, width)
    for foot in (left, mason.here - FENCE_WIDTH):
        mason.piece(Piece.FENCE, foot - HEADROOM * 1j, complex(FENCE_WIDTH, HEADROOM))
    mason.loft(middle - 105j, 130)
    for number in range(mason.count(1, 3)):
        velocity = complex((-1) ** number * mason.roll(130, 180), mason.roll(130, 190))
        at = middle + mason.roll(-200, 200) - mason.roll(180, 280) * 1j
        mason.rover(at, velocity * mason.harder(1, 1.4))
    mason.shards(left + 50, mason.here - 50, 6)
    mason.niches.append(middle - 235j)
    mason.close_chamber()


def ferry(mason: Mason) -> None:
    mason.move(30)
    start, travel = mason.here, mason.roll(280, 400)
    mason.platform(mason.harder(150, 110), complex(travel), travel / mason.harder(80, 105))
    mason.shards(start + 120, mason.here - 120, 5, arch=50)
    mason.niches.append((start + mason.here) / 2 - 165j)
    mason.move(30)
    mason.close_chamber(pit=True)


def lift(mason: Mason) -> None:
    mason.move(50)
    foot, width = mason.here, mason.harder(150, 110)
    mason.platform(width, -mason.roll(220, 300) * 1j, mason.harder(4.4, 3.6))
    mason.shards(foot + width / 2 - 40j, mason.here - width / 2, 4)
    mason.niches.append(mason.here - width / 2 - 165j)
    mason.move(50)
    mason.close_chamber(pit=True)


def springboard(mason: Mason) -> None:
    mason.footing(Piece.GROUND, 80)
    pad = mason.footing(Piece.SPRING, 70)
    mason.move(0, mason.roll(240, 290))
    mason.shards(pad - 60j, pad - 300j, 4)
    mason.niches.append(pad - 40 - 430j)
    mason.footing(Piece.GROUND, 120)
    mason.close_chamber()


def plunge(mason: Mason) -> None:
    for _ in range(2):
        edge = mason.here
        mason.move(mason.roll(80, 120), -mason.roll(90, 130))
        mason.shards(edge, mason.here + 50, 3, arch=70)
        top = mason.footing(Piece.GROUND, mason.roll(150, 190))
    mason.niches.append(top - 165j)
    mason.close_chamber(pit=True)


GENTLE = (terraces, chasm, trench)  # each teaches one thing, and a level opens with them
CHAMBERS = (*GENTLE, rotten_bridge, gallery, vault, ferry, lift, springboard, plunge)
