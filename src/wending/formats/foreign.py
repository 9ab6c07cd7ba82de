"""Formats that Wending does not read, each with what to bring instead."""

import re

_AS_PICTURE = "Export it as a PNG, and import that as a picture"
_DUNGEON_SCRAWL = f"it is a Dungeon Scrawl save. {_AS_PICTURE}"
_HEXFRIEND = f"it is a Hexfriend map. {_AS_PICTURE}"
_HEX_KIT = f"it is a Hex Kit map. {_AS_PICTURE}"
_DOCUMENT = "it is a word processor's document. Save it as plain text or HTML, or paste its text"
_DUNGEONDRAFT = "it is Dungeondraft's own save. Export it as Universal VTT"
_HEXOGRAPHER = "it is a Hexographer map. Open it in Worldographer, and save it from there"

_BY_CONTENT = {
    rb"%PDF-": "it is a PDF. Paste the text of a key or a table from it, or save a map's page as a PNG",
    rb"(?:\s|<\?[^>]*>|<!--.*?-->|<!DOCTYPE svg[^>]*>)*+<svg(?!.*\n-?\d{4} )": f"it is an SVG drawing. {_AS_PICTURE}",
    rb"....ftyp(?:he[iv][cxms]|m[is]f1)": "it is a HEIC photograph. Save it as a JPEG",
    rb"\xff\x0a|\0\0\0\x0cJXL ": "it is a JPEG XL picture. Save it as a PNG or a JPEG",
    rb"gimp xcf ": f"it is a GIMP file. {_AS_PICTURE}",
    rb"SQLite format 3\0": "it is a whole campaign, or some other database. Open a campaign from the list of campaigns",
    rb"(?:[\d.]+\||\s*\{).{0,400}azgaar\.github\.io": f"it is from Azgaar's Fantasy Map Generator. {_AS_PICTURE}",
    rb'\s*\{.*"(?:TerrainField|saveVersion)"\s*:': _HEXFRIEND,
    rb'\s*\{.*(?:"infoLayer"\s*:|"source"\s*:\s*"[^"]+://[^"]*"\s*,\s*"rotation")': _HEX_KIT,
    rb'\s*\{\s*"header".*"creation_build"': _DUNGEONDRAFT,
    rb"\{\\rtf|PK\x03\x04.*(?:word/_rels|word/document\.xml|opendocument\.text)": _DOCUMENT,
    rb"PK\x03\x04.{22}\x03\0..map": _DUNGEON_SCRAWL,
    rb"Rar!\x1a|7z\xbc\xaf": "it is an archive, but not a zip. Unpack it, and import the folder",
}
_BY_ENDING = {
    ".ds": _DUNGEON_SCRAWL,
    ".hexfriend": _HEXFRIEND,
    ".map": f"it is the save of a map maker, such as Hex Kit. {_AS_PICTURE}",
    ".hxm": _HEXOGRAPHER,
    ".wonderdraft_map": f"it is a Wonderdraft map. {_AS_PICTURE}",
    ".dungeondraft_map": _DUNGEONDRAFT,
    ".doc": _DOCUMENT,
    ".pages": _DOCUMENT,
    ".numbers": "it is a Numbers spreadsheet. Export it as Excel or CSV",
}


def known_by_content(content: bytes) -> str:
    """Why a file cannot be read and what to do instead, or "" if it is of none of these formats."""
    start = content[:20_000].removeprefix(b"\xef\xbb\xbf")
    return next((cause for sign, cause in _BY_CONTENT.items() if re.match(sign, start, re.DOTALL)), "")


def known_by_name(name: str) -> str:
    """Why a file that nothing could read is of a foreign format, going by its extension, or else nothing."""
    return next((cause for ending, cause in _BY_ENDING.items() if name.casefold().endswith(ending)), "")
