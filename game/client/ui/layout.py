"""Cutting a box into smaller ones."""

from pygame import FRect

from game.client.ui.theme import GAP


class Stack:
    """Hands out rows from the top of a box, or from its foot. `rest` is what is left."""

    def __init__(self, box: FRect, inset: float = 0) -> None:
        self.rest = box.inflate(-2 * inset, -2 * inset)

    def row(self, height: float, gap: float = GAP) -> FRect:
        row = FRect(self.rest.left, self.rest.top, self.rest.width, height)
        self.rest.top += height + gap
        self.rest.height -= height + gap
        return row

    def foot(self, height: float, gap: float = GAP) -> FRect:
        self.rest.height -= height + gap
        return FRect(self.rest.left, self.rest.bottom + gap, self.rest.width, height)


def across(row: FRect, *weights: float, gap: float = GAP) -> list[FRect]:
    unit, left, cells = (row.width - gap * (len(weights) - 1)) / sum(weights), row.left, []
    for weight in weights:
        cells.append(FRect(left, row.top, unit * weight, row.height))
        left += unit * weight + gap
    return cells


def cells(row: FRect, count: int, gap: float = GAP) -> list[FRect]:
    return across(row, *[1] * count, gap=gap)


def grid_at_foot(stack: Stack, count: int, columns: int, height: float) -> list[FRect]:
    rows = [cells(stack.foot(height), columns) for _ in range(0, count, columns)]
    return [box for row in reversed(rows) for box in row][:count]


def panes(box: FRect, *weights: float, gap: float = GAP) -> list[FRect]:
    """Side by side, or one above another in a box that is taller than it is wide."""
    if box.width >= box.height:
        return across(box, *weights, gap=gap)
    turned = across(FRect(box.top, box.left, box.height, box.width), *weights, gap=gap)
    return [FRect(cell.top, cell.left, cell.height, cell.width) for cell in turned]


def split_right(row: FRect, width: float) -> tuple[FRect, FRect]:
    left = FRect(row.left, row.top, row.width - width - GAP, row.height)
    return left, FRect(row.right - width, row.top, width, row.height)


def split_left(row: FRect, width: float) -> tuple[FRect, FRect]:
    right = FRect(row.left + width + GAP, row.top, row.width - width - GAP, row.height)
    return FRect(row.left, row.top, width, row.height), right
