"""The book's tables, read from `tables.toml`."""

from importlib.resources import files

from msgspec import Struct, toml


class PaceRow(Struct, frozen=True):
    times: str
    penalty: int


class _Tables(Struct, frozen=True):
    ladder: tuple[str, ...]
    fall_dcs: tuple[int, ...]
    traumas: tuple[str, ...]
    paces: dict[str, PaceRow]
    disciplines: dict[str, tuple[str, str]]


TABLES = toml.decode(files(__package__).joinpath("tables.toml").read_bytes(), type=_Tables)
