"""Reading a ruleset's tables from the YAML files beside its code."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_origin

import yaml

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Row = TypeVar("Row", bound="DataclassInstance")

SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
"""PyYAML's quick loader, if it was built with one."""


def load_table(path: Path, table: str, row_type: type[Row]) -> dict[str, Row]:
    """The rows of one table in a YAML file, by their keys. Each is a `row_type`, and is given its key as `name`.

    A cell that is missing, unknown or of the wrong type raises ValueError. A list is read as a tuple.
    """
    column_types: dict[str, Any] = {column.name: get_origin(column.type) or column.type for column in fields(row_type)}
    rows = {}
    for name, written in yaml.load(path.read_text(encoding="utf-8"), SafeLoader)[table].items():
        where = f"{path}: {table}.{name}"
        cells = {key: tuple(cell) if isinstance(cell, list) else cell for key, cell in written.items()}
        for key, cell in cells.items():
            if key not in column_types:
                raise ValueError(f"{where}: there is no column {key!r}")
            if not _is_of_type(cell, column_types[key]):
                raise ValueError(f"{where}: {key} should be of type {column_types[key].__name__}")
        try:
            rows[name] = row_type(**{"name": name, **cells})
        except TypeError as error:
            raise ValueError(f"{where}: {error}") from error
    return rows


def _is_of_type(cell: object, wanted: type) -> bool:
    """Whether a cell has exactly that type, so that `true` is no number; but a whole number will do for a float."""
    return type(cell) is wanted or (type(cell) is int and wanted is float)
