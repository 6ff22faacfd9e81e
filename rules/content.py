"""Reads the data files that ship inside this package."""

from importlib.resources import files

import msgspec

_DATA = files("rules") / "data"


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a data file. A misspelt key is an error."""


def read[T](name: str, schema: type[T]) -> T:
    """`data/<name>.toml`, checked against its schema."""
    return msgspec.toml.decode((_DATA / f"{name}.toml").read_bytes(), type=schema)


def names_in(folder: str) -> list[str]:
    found = (entry.name for entry in (_DATA / folder).iterdir())
    return sorted(name.removesuffix(".toml") for name in found if name.endswith(".toml"))
