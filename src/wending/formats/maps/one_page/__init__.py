"""One Page Dungeons, which can be run on squares or on zones."""

from wending.formats.maps.one_page.as_squares import read as read_squares
from wending.formats.maps.one_page.as_zones import read as read_zones

__all__ = ["read_squares", "read_zones"]
