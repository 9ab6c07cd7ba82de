"""Finding the grid that is ruled on a picture, so that the GM need not count its cells."""

from math import sqrt

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from wending.maps.alignment import Shape

_BLUR, _SHORTEST_REPEAT = 3, 10
_BOLDEST = 6
"""The most shades of grey that a line counts for. A grid is often the faintest thing on a map."""

_AS_GOOD = 0.8
_FAINTEST = 0.06
"""The least share of a picture's fine detail that must repeat, for it to have a grid."""

_PROPORTIONS: dict[Shape, float] = {"flat": sqrt(3), "square": 1, "pointy": 1 / sqrt(3)}
"""The ratio of each grid's repeat across to its repeat down. Staggered lines repeat every second one."""


class Ruled(Struct, frozen=True):
    """A grid that is drawn on a picture.

    - `across`: the step from column to column, as a fraction of the picture's width.
    - `down`: the step from row to row, as a fraction of its height.
    """

    shape: Shape
    across: float
    down: float


def ruled_on(picture: Image.Image) -> Ruled | None:
    """The grid that a picture seems to have, if any."""
    grey = picture.convert("L")
    lines = np.asarray(grey, np.float32) - np.asarray(grey.filter(ImageFilter.BoxBlur(_BLUR)), np.float32)
    lines = lines.clip(-_BOLDEST, _BOLDEST)
    across, down = _repeat(lines), _repeat(lines.T)
    for shape, proportion in _PROPORTIONS.items():
        if across and down and abs(across / down / proportion - 1) < 0.15:
            wide = across / 2 if shape == "flat" else across
            tall = down / 2 if shape == "pointy" else down
            return Ruled(shape, wide / picture.width, tall / picture.height)
    return None


def _repeat(rows: NDArray[np.float32]) -> float | None:
    """The least shift, in pixels, under which these rows look much like themselves."""
    from scipy.signal import find_peaks  # It takes a second to load, which the server's start should not wait for.

    length = rows.shape[1]
    likeness = np.fft.irfft((abs(np.fft.rfft(rows[::2], 2 * length)) ** 2).sum(axis=0))[: length * 3 // 5]
    # A repeat that is not a whole number of pixels shares its peak between two shifts.
    likeness = np.convolve(likeness, (1, 1, 1), "same") if length > 2 * _SHORTEST_REPEAT else np.zeros(1)
    peaks, found = find_peaks(likeness, prominence=_FAINTEST * likeness.max(), wlen=13)
    strengths = np.where(peaks > _BLUR, found["prominences"] * length / (length - peaks), 0)
    if not strengths.any():
        return None
    # Flagstones within a square repeat too, but less well than the grid does.
    repeat = float(peaks[strengths >= _AS_GOOD * strengths.max()][0])
    if repeat < _SHORTEST_REPEAT:
        return None
    later = peaks[(peaks > repeat) & (strengths >= strengths.max() / 2)].tolist()
    for peak in later:  # Each measures it over a longer run.
        times = round(peak / repeat)
        if abs(peak - times * repeat) <= 2:
            repeat = peak / times
    return repeat
