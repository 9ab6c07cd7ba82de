"""Small files in the formats of square maps."""

import json
from base64 import b64encode
from io import BytesIO

import numpy as np
from PIL import Image


def spots(*points):
    return [{"x": x, "y": y} for x, y in points]


def noise(width, height, seed=1):
    return np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)


def png(pixels):
    Image.fromarray(pixels).save(content := BytesIO(), "PNG")
    return content.getvalue()


def battle_map(size=(8, 6), origin=(0, 0), picture=None, **parts):
    resolution = {"map_origin": spots(origin)[0], "map_size": spots(size)[0], "pixels_per_grid": 16}
    image = {"image": b64encode(picture).decode()} if picture else {}
    return json.dumps({"format": 0.3, "resolution": resolution, **image, **parts}).encode()


def cellar(**changes):
    """Two rooms of a level, cropped at (10, 5), with a door, a window, a crate and a lamp."""
    parts = {
        "line_of_sight": [spots((14, 5), (14, 7)), spots((14, 8), (14, 9)), spots((14, 10), (14, 11))],
        "objects_line_of_sight": [spots((12, 7), (12.25, 7), (12, 7.25), (12, 7))],
        "portals": [
            {"bounds": spots((14, 7), (14, 8)), "closed": True},
            {"bounds": spots((14, 9), (14, 10)), "closed": False},
        ],
        "lights": [{"position": spots((12.5, 7.5))[0], "range": 4, "color": "ffffcc88"}],
        "environment": {"ambient_light": "ff202030"},
    }
    return battle_map(origin=(10, 5), **parts | changes)


def door(x, y, kind, facing=(1, 0)):
    return {"x": x, "y": y, "type": kind, "dir": spots(facing)[0]}


def rect(x, y, w=1, h=1, **more):
    return {"x": x, "y": y, "w": w, "h": h, **more}


def barrow(kind=1, **changes):
    """An entrance at 0,2, a hall, a door of this kind at 4,2, and a round room.

    .....ooooo
    .###.ooooo
    E###Dooooo
    .###.ooooo
    .....ooooo
    """
    parts = {
        "version": "1.2.5",
        "title": "Owl Barrow",
        "story": "A king sleeps here.",
        "rects": [rect(0, 0), rect(1, -1, 3, 3), rect(4, 0), rect(5, -2, 5, 5, rotunda=True)],
        "doors": [door(0, 0, 3), door(4, 0, kind)],
        "notes": [{"ref": "3", "text": "A cracked urn.", "pos": {"x": 2.5, "y": 0.5}}],
        "columns": spots((2, 0)),
        "water": spots((3, 1), (-7, -7)),
    }
    return json.dumps(parts | changes).encode()
