"""The kinds of picture that Wending reads, and how to know one."""

import re

from wending.formats.source import Source

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"....ftyp(?:avi[fs]|m[is]f1.{0,32}avi[fs])",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "JPEG2000": rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
    "PSD": rb"8BPS\0",
    "QOI": rb"qoif\0",
    "ICO": rb"\0\0\x01\0[^\0]\0",
    "DDS": rb"DDS \x7c\0",
    "PPM": rb"P[456]\s+(?:#[^\n]*\s+)*\d+\s+\d+\s",
    "PCX": rb"\x0a[\0\x02-\x05]\x01",
    "TGA": rb".[\0\x01][\x01-\x03\x09-\x0b]\0\0",
}
_ANY = re.compile(b"|".join(_SIGNATURES.values()), re.DOTALL)

PICTURE_FORMATS = tuple(_SIGNATURES)
"""The formats that are read, by Pillow's names. Those that it hands to another program, such as EPS, are left out."""


def is_picture(source: Source) -> bool:
    return bool(_ANY.match(source.content[:500]))
