"""The kinds of map."""

from typing import Literal

MapKind = Literal["hex", "square", "zone"]
