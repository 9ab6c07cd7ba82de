"""A picture looks the same however its pixels are stored, wherever it comes in."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.maps.painted import MID_GREY, grey
from wending.app import pictures
from wending.formats.imported import Picture
from wending.importing.pictures import squares


def corner(content):
    return Image.open(BytesIO(content)).convert("RGB").getpixel((2, 2))


@pytest.mark.parametrize("kind", MID_GREY)
def test_a_mid_grey_stays_so(kind):
    content = MID_GREY[kind]
    shown, block = pictures.fit_to_show(content)[1], squares.cut_up(Picture.of(content, 4, 4))[1][1]
    with pictures.upright(content, "") as picture:
        as_map = pictures.flattened(picture, "white").getpixel((2, 2))
    assert [*corner(shown), *corner(block), *as_map] == pytest.approx([100] * 9, abs=3)


def test_a_transparent_grey_of_16_bits_is_paper():
    assert corner(pictures.fit_to_show(grey("I;16", 9000, "PNG", transparency=9000))[1]) == (255, 255, 255)
