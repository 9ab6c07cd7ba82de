"""A huge picture is decoded into a file, and has the same pixels as it would in memory."""

from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image

from wending.app import picture_paging
from wending.app.home import home
from wending.app.pictures import flattened, shrunk, upright
from wending.engine.rules.command import Denied


def saved(mode, format, orientation=1):
    picture, content = Image.frombytes("RGBA", (90, 70), Random(1).randbytes(4 * 90 * 70)).convert(mode), BytesIO()
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    picture.save(content, format, exif=exif)
    return content.getvalue()


def pixels(content):
    with upright(content, "Map") as picture:
        return (
            picture.size,
            flattened(picture.crop((3, 5, 60, 61)), "red").tobytes(),
            shrunk(picture, 30, "red").tobytes(),
        )


@pytest.fixture
def make_all_huge(monkeypatch):
    home().mkdir(parents=True, exist_ok=True)
    return lambda: monkeypatch.setattr(picture_paging, "MOST_IN_MEMORY", 0)


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize(("mode", "format"), [("RGB", "JPEG"), ("RGB", "PNG"), ("RGBA", "PNG"), ("P", "PNG")])
def test_a_huge_picture_has_the_same_pixels(make_all_huge, mode, format, orientation):
    content = saved(mode, format, orientation)
    expected = pixels(content)
    make_all_huge()
    assert pixels(content) == expected


def test_its_pixels_are_in_a_file(make_all_huge):
    make_all_huge()
    with upright(saved("RGB", "PNG"), "Map") as picture:
        assert (picture.mode, picture.readonly) == ("RGBX", 1)


def test_one_that_is_cut_short_is_refused(make_all_huge):
    make_all_huge()
    with pytest.raises(Denied, match="not a whole picture"):
        pixels(saved("RGB", "PNG")[:5000])
