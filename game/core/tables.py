"""Reading a ruleset's tables from the YAML files beside its code."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_origin

import yaml

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Row = TypeVar("Row", bound="DataclassInstance")

SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_table(path: Path, table: str, row_type: type[Row]) -> dict[str, Row]:
    """One dataclass for each row of a table, given its key as `name`. A cell of the wrong name or type is an error."""
    types: dict[str, Any] = {column.name: get_origin(column.type) or column.type for column in fields(row_type)}
    rows = {}
    for name, written in yaml.load(path.read_text(encoding="utf-8"), SafeLoader)[table].items():
        cells = {key: tuple(cell) if isinstance(cell, list) else cell for key, cell in written.items()}
        for key, cell in cells.items():
            if key not in types:
                raise ValueError(f"{path}: {table}.{name}: there is no column {key!r}")
            if type(cell) is not types[key] and (type(cell), types[key]) != (int, float):
                raise ValueError(f"{path}: {table}.{name}: {key} should be of type {types[key].__name__}")
        try:
            rows[name] = row_type(**{"name": name, **cells})
        except TypeError as error:
            raise ValueError(f"{path}: {table}.{name}: {error}") from error
    return rows
