"""donjon's dungeons, which it exports in two forms."""

from wending.formats.maps.donjon.as_json import read as read_json
from wending.formats.maps.donjon.as_tsv import read as read_tsv

__all__ = ["read_json", "read_tsv"]
