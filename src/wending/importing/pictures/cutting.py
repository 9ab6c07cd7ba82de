"""What cutting a picture into hexes and into squares have in common."""

from dataclasses import dataclass
from math import ceil, floor

from PIL import Image

from wending.app.pictures import Colour, flattened
from wending.content.maps.draft import HexMapDraft, SquareMapDraft
from wending.maps.box import Box
from wending.views.maps.patches import PAPER


@dataclass(frozen=True)
class CutPicture:
    """A picture that has been cut up into a map.

    - `pieces`: the name and bytes of each piece to store.
    - `counts`: the map's size, for the report.
    """

    draft: HexMapDraft | SquareMapDraft
    pieces: list[tuple[str, bytes]]
    counts: dict[str, int]


def excerpt(source: Image.Image, box: Box, colour: Colour) -> tuple[Image.Image, Box]:
    """Crop a picture to the whole pixels round a box, and return the crop and the box's position within it.

    Transparent pixels are laid over `colour`, and anything beyond the picture's edge is blank paper.
    """
    left, top, right, bottom = floor(box[0]), floor(box[1]), ceil(box[2]) + 1, ceil(box[3]) + 1
    part, inside = Image.new("RGB", (right - left, bottom - top), PAPER), (max(left, 0), max(top, 0))
    ends = max(inside[0], min(right, source.width)), max(inside[1], min(bottom, source.height))
    part.paste(flattened(source.crop((*inside, *ends)), colour), (inside[0] - left, inside[1] - top))
    return part, (box[0] - left, box[1] - top, box[2] - left, box[3] - top)
