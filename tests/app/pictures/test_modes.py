"""A picture looks the same however its pixels are stored, wherever it comes in."""

from io import BytesIO

import pytest
from PIL import Image

from wending.app import pictures
from wending.formats.imported import Picture


def grey(mode, value, format, **options):
    Image.new(mode, (64, 64), value).save(content := BytesIO(), format, **options)
    return content.getvalue()


MID_GREY = {
    "16 bits": grey("I;16", 100 * 257, "PNG"),
    "16 bits, big-endian": grey("I;16B", 100 * 257, "TIFF"),
    "32 bits": grey("I", 100 * 257, "TIFF"),
    "fractions": grey("F", 100 / 255, "TIFF"),
    "ink": grey("CMYK", (0, 0, 0, 155), "JPEG"),
    "Lab": grey("LAB", (108, 128, 128), "TIFF"),
    "grey and alpha": grey("LA", (100, 255), "PNG"),
    "a palette": grey("L", 100, "GIF"),
    "a bitmap": grey("RGB", (100, 100, 100), "BMP"),
    "AVIF": grey("RGB", (100, 100, 100), "AVIF"),
}


def corner(content):
    return Image.open(BytesIO(content)).convert("RGB").getpixel((2, 2))


@pytest.mark.parametrize("kind", MID_GREY)
def test_a_mid_grey_stays_so(kind):
    content = MID_GREY[kind]
    shown, block = pictures.fit_to_show(content)[1], pictures.cut_up(Picture.of(content, 4, 4))[1][1]
    as_map = pictures.flattened(pictures.upright(content, ""), "white").getpixel((2, 2))
    assert [*corner(shown), *corner(block), *as_map] == pytest.approx([100] * 9, abs=3)


def test_a_transparent_grey_of_16_bits_is_paper():
    assert corner(pictures.fit_to_show(grey("I;16", 9000, "PNG", transparency=9000))[1]) == (255, 255, 255)
