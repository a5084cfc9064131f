"""A hand-picked set of entities, read and written a column at a time."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ecs.columns import AnyColumn, Column, Identity
from game.ecs.entities import Entities, Indices
from game.ecs.errors import MissingComponentError
from game.ecs.tables import Arrays, Tables


class Rows:
    """`rows[Health.hull]` is a copy of that field for each entity; assigning to it writes back.

    Valid until the next spawn, despawn, or added or removed column component.
    """

    __slots__ = ("_arrays", "_rows", "_runs", "_tables", "_version")

    def __init__(
        self,
        tables: Tables,
        arrays: Arrays,
        rows: Indices | slice,
        version: int,
        runs: list[slice] | None = None,  # the same rows, if they are quicker to read that way
    ) -> None:
        self._tables, self._arrays, self._rows = tables, arrays, rows
        self._version, self._runs = version, runs

    def __len__(self) -> int:
        rows = self._rows
        return rows.stop - rows.start if isinstance(rows, slice) else len(rows)

    @property
    def entities(self) -> Entities:
        return self[Identity.entity]

    def __getitem__[Cell: np.generic](self, column: Column[Any, Cell]) -> NDArray[Cell]:
        array, rows = self._arrays.get(column), self._rows
        if array is None or self._version != self._tables.version:  # tested here to save a call
            array = self._array(column)
        if self._runs:
            return np.concatenate([array[run] for run in self._runs])
        cells: NDArray[Cell] = array[rows]
        return cells.copy() if type(rows) is slice else cells

    def __setitem__(self, column: AnyColumn, values: ArrayLike) -> None:
        self._array(column)[self._rows] = values

    def accumulate(self, column: AnyColumn, amounts: ArrayLike) -> None:
        """Like `+=`, but an entity that is listed twice gets both amounts."""
        np.add.at(self._array(column), self._rows, amounts)

    def pick(self, which: Indices | NDArray[np.bool_] | slice) -> "Rows":
        """Some of these rows, by mask, position or slice."""
        rows = self._rows
        every = self._tables.every_row[rows] if isinstance(rows, slice) else rows
        return Rows(self._tables, self._arrays, every[which], self._version)

    def _array[Cell: np.generic](self, column: Column[Any, Cell]) -> NDArray[Cell]:
        if self._version != self._tables.version:
            raise RuntimeError("rows have moved since these were picked; use world.commands")
        if (array := self._arrays.get(column)) is not None:
            return array
        if len(self):
            raise MissingComponentError("one of these rows", column.component)
        return np.empty(0, column.dtype)
