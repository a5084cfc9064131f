"""Declaring components whose fields live in NumPy columns.

    class Health(Columns):
        hull: Float
        armour: Float = Float(0.0)

`Health(hull=80)` holds values to spawn with. A query hands out `Health` objects whose fields are
live arrays. `Health.hull`, on the class, names the column for reading and writing by entity.
Any class that does not derive from `Columns` is an object component, and is stored as it is.
"""

import dataclasses
import inspect
from functools import cached_property
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Self,
    dataclass_transform,
    overload,
)

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Column[Value, Cell: np.generic]:
    """One field of a component: `Value` to Python, `Cell` to NumPy."""

    dtype: type[Cell]
    component: type["Columns"]
    name: str

    def __init__(self, default: Value | None = None) -> None:
        self.default = default

    def __repr__(self) -> str:
        return f"{self.component.__name__}.{self.name}"

    # At run time an instance's own attribute simply hides the class's, which costs nothing.
    if TYPE_CHECKING:

        @overload
        def __get__(self, instance: None, owner: type) -> Self: ...
        @overload
        def __get__(self, instance: object, owner: type) -> NDArray[Cell]: ...
        def __get__(self, instance: object, owner: type) -> Any: ...
        def __set__(self, instance: object, value: ArrayLike) -> None: ...


class Float(Column[float, np.float64]):
    dtype = np.float64


class Vector(Column[complex, np.complex128]):
    """A point or direction in the plane, as x + y * 1j: one NumPy call moves both axes."""

    dtype = np.complex128


class Int(Column[int, np.int32]):
    dtype = np.int32


class Flag(Column[bool, np.bool_]):
    dtype = np.bool_


class Ref(Column[int, np.int64]):
    """Another entity, which may have died since."""

    dtype = np.int64


AnyColumn = Column[Any, Any]


@dataclass_transform(eq_default=False)
class Columns:
    """The base of every column component."""

    columns: ClassVar[tuple[AnyColumn, ...]]
    view_type: ClassVar[type[Self]]

    def __init_subclass__(cls, is_view: bool = False) -> None:
        if is_view:
            return
        cls.columns = tuple(
            _declare(cls, name, kind)
            for name, kind in inspect.get_annotations(cls, eval_str=True).items()
        )
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` is slow to make one up
        dataclasses.dataclass(cls, repr=False, eq=False, match_args=False)
        for column in cls.columns:
            setattr(cls, column.name, column)
        cls.view_type = type(cls.__name__, (cls,), {"__setattr__": _write_through}, is_view=True)

    def __repr__(self) -> str:
        fields = (f"{column.name}={getattr(self, column.name)!r}" for column in self.columns)
        return f"{type(self).__qualname__}({', '.join(fields)})"


def axes_of(field: str) -> "cached_property[NDArray[np.float64]]":
    """A second name for a `Vector` field in a query: the same memory, as floats x, y, x, y...

    NumPy scales these faster, since it would make the factor complex to suit a vector.
    """

    def axes(view: Columns) -> NDArray[np.float64]:
        vectors = getattr(view, field)
        return vectors.view(vectors.real.dtype)  # type: ignore[no-any-return]

    return cached_property(axes)


def _declare(component: type[Columns], name: str, kind: object) -> AnyColumn:
    if not (isinstance(kind, type) and issubclass(kind, Column)):
        raise TypeError(f"{component.__name__}.{name} must be a Float, Vector, Int, Flag or Ref")
    column = vars(component).get(name, kind())
    if not isinstance(column, kind):
        raise TypeError(f"write the default of {component.__name__}.{name} as {kind.__name__}(...)")
    column.component, column.name = component, name
    if column.default is not None:
        setattr(component, name, column.default)  # where `dataclass` looks for it
    return column


def _write_through(view: Columns, name: str, values: ArrayLike) -> None:
    """Makes `health.hull = 0` fill the column. After `+=` the values are already in place."""
    cells = getattr(view, name)
    if values is not cells:
        cells[...] = values


class Identity(Columns):
    """Every entity has this. Query for it to learn whose rows a system is looking at."""

    entity: Ref
