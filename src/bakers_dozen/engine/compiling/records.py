"""Records: classes that tell both mypy and Numba how the engine's memory is laid out."""

from __future__ import annotations

from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

Item = TypeVar("Item")
Int8 = Annotated[int, np.int8]
Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]


class Array(Protocol[Item]):
    """As a field, `Annotated[Array[Int8], 52]` is 52 bytes inside the record."""

    def __getitem__(self, index: int) -> Item: ...
    def __setitem__(self, index: int, item: Item) -> None: ...
    def __len__(self) -> int: ...
    def fill(self, item: Item) -> None: ...


@cache
def dtype_of(annotation: Any) -> np.dtype[Any]:
    """The NumPy layout of a record class or of one of its fields. A plain `int` has 64 bits."""
    if annotation is int:
        return np.dtype(np.int64)
    if get_origin(annotation) is Annotated:
        kind, detail = get_args(annotation)
        layout: np.dtype[Any] = np.dtype(
            detail if kind is int else (dtype_of(get_args(kind)[0]), (detail,))
        )
        return layout
    fields = get_type_hints(annotation, include_extras=True)
    return np.dtype([(name, dtype_of(kind)) for name, kind in fields.items()], align=True)


def allocate(record: type, count: int) -> Any:
    """Zeroed records. The system hands over their pages only as they are touched."""
    return np.zeros(count, dtype_of(record))
