"""Names for stars."""

from game.sim.dice import Dice

STARTS = """
    Al Bel Cor Dra Esh Fen Gal Hes Ily Jun Kes Lor Mir Nox Or Pel Quil Ras Sol Tam Ul Ves Wyn Zar
"""
ENDS = "ara ion eth ova ys une ador ine os aris ek anth"


def star_names(dice: Dice, count: int) -> list[str]:
    """No two start alike until the starts run out, so that a map is easy to read."""
    starts, ends = dice.shuffled(STARTS.split()), dice.shuffled(ENDS.split())
    laps_and_places = (divmod(number, len(starts)) for number in range(count))
    return [starts[place] + ends[(place + lap) % len(ends)] for lap, place in laps_and_places]
