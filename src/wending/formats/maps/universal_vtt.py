"""Universal VTT: a battle map's picture, with its walls, doors and lights."""

from base64 import b64decode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wending.content.maps.doors import DOOR
from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.engine.model.feature import Glow
from wending.formats.imported import ImportedMap, Picture
from wending.formats.json_files import Spot, claims, decoded
from wending.formats.left_out import tallied
from wending.formats.limits import MOST_WALLS, check_count, check_size
from wending.formats.maps.masonry import walls_through
from wending.formats.source import Source
from wending.maps.square.cracks import fillers, fitted
from wending.maps.square.map import Square, Wall, covered, square_label

FEET = 5
"""The feet across one square."""

_NOUNS = {"line_of_sight": "wall", "objects_line_of_sight": "object wall", "portals": "portal", "lights": "light"}
_PICTURE_FILES = (".png", ".jpg", ".jpeg", ".webp", ".gif")


class _Size(Struct, frozen=True):
    x: Annotated[float, Meta(ge=1, le=1_000_000)]
    y: Annotated[float, Meta(ge=1, le=1_000_000)]


class _Resolution(Struct, frozen=True):
    map_size: _Size
    map_origin: Spot = Spot(0, 0)


class _Portal(Struct, frozen=True):
    """A door, or a window if it is not `closed`, since light then passes."""

    bounds: tuple[Spot, Spot]
    closed: bool = True


class _Light(Struct, frozen=True):
    position: Spot
    range: Annotated[float, Meta(ge=0, le=10_000)]


class _Environment(Struct, frozen=True):
    ambient_light: Annotated[str, Meta(pattern=r"^(#?([0-9a-fA-F]{2}){3,4})?\Z")] | None = None


class _File(Struct, frozen=True):
    resolution: _Resolution
    line_of_sight: list[list[Spot]] | None = None
    objects_line_of_sight: list[list[Spot]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    environment: _Environment | None = None
    image: str | None = None


@dataclass
class _Frame:
    """The part of the level that the picture shows. It counts what falls `outside`, by kind."""

    origin: Spot
    size: _Size
    outside: Counter[str] = field(default_factory=Counter)

    @property
    def squares(self) -> tuple[int, int]:
        """How many squares across and down have their centres inside."""
        return ceil(self.size.x - 0.5), ceil(self.size.y - 0.5)

    def label(self, x: float, y: float) -> str:
        width, height = self.squares
        return square_label((min(int(x), width - 1), min(int(y), height - 1)))

    def walls(self, line: Sequence[Spot], kind: str, *, see_through: bool = False) -> Iterator[Wall]:
        for wall in walls_through((spot.x - self.origin.x, spot.y - self.origin.y) for spot in line):
            inside = list(walls_through(self._clipped(wall), see_through=see_through))
            self.outside[kind] += 0 if inside else 1
            yield from inside

    def _clipped(self, wall: Wall) -> list[tuple[float, float]]:
        first, last, across, down = 0.0, 1.0, wall.x2 - wall.x1, wall.y2 - wall.y1
        for start, run, limit in ((wall.x1, across, self.size.x), (wall.y1, down, self.size.y)):
            if run:
                enters, leaves = sorted((-start / run, (limit - start) / run))
                first, last = max(first, enters), min(last, leaves)
            elif not 0 <= start <= limit:
                return []
        return [(wall.x1 + across * part, wall.y1 + down * part) for part in (first, last) if first < last]


def read(source: Source, _: Mapping[str, str]) -> ImportedMap | None:
    """The map in a file, or None if it is not Universal VTT."""
    if not claims(source, "map_size", "pixels_per_grid", "line_of_sight"):
        return None
    file = decoded(source, _File, _NOUNS)
    frame = _Frame(file.resolution.map_origin, file.resolution.map_size)
    lines, portals = [*(file.line_of_sight or ()), *(file.objects_line_of_sight or ())], file.portals or []
    width, height = frame.squares
    check_size(source, width, height)
    check_count(source, sum(len(line[1:]) for line in lines), "wall segments", MOST_WALLS)
    check_count(source, len(portals), "portals")
    check_count(source, len(file.lights or ()), "lights")

    walls, doorways = _walls_and_doors(frame, lines, portals)
    doors, lights = [_door(frame, line) for line in doorways], list(_lights(frame, file.lights or []))
    picture, missing = _picture(source, file.image, frame.size)
    draft = SquareMapDraft(
        source.title,
        tuple((cell, Square()) for cell in covered((0, 0), width, height)),
        tuple(walls),
        (*doors, *lights),
        _is_dark(file),
        picture.hash if picture else "",
    )
    skipped = (
        *missing,
        *tallied({f"{kind} outside the picture": count for kind, count in frame.outside.items()}),
        *_without_width(portals),
    )
    counts = {"width": width, "height": height, "doors": len(doors), "lights": len(lights)}
    return ImportedMap(draft, (), skipped, counts, picture)


def _walls_and_doors(
    frame: _Frame, lines: Sequence[Sequence[Spot]], portals: Sequence[_Portal]
) -> tuple[list[Wall], list[Wall]]:
    """The walls, windows among them, and the doors' lines, with no cracks left between any of them."""
    solid = [wall for line in lines for wall in frame.walls(line, "Wall segments")]
    bounds = (each.bounds for each in portals if not each.closed)
    windows = [wall for window in bounds for wall in frame.walls(window, "Windows", see_through=True)]
    doors = [line for each in portals if each.closed for line in frame.walls(each.bounds, "Doors")]
    # Two doors on one line would each have to be opened.
    openings = dict.fromkeys(fitted([*dict.fromkeys((*windows, *doors))], solid))
    walls = [*dict.fromkeys(solid), *(each for each in openings if each.see_through)]
    doors = [each for each in openings if not each.see_through]
    return [*walls, *fillers(walls, doors)], doors


def _door(frame: _Frame, line: Wall) -> FeatureDraft:
    at = frame.label((line.x1 + line.x2) / 2, (line.y1 + line.y2) / 2)
    return replace(DOOR, at=at, lines=(line,))


def _without_width(portals: Sequence[_Portal]) -> Iterator[str]:
    points = (number for number, each in enumerate(portals, 1) if each.bounds[0] == each.bounds[1])
    if numbers := ", ".join(map(str, points)):
        yield f"Portals with no width, by number: {numbers}."


def _lights(frame: _Frame, lights: Sequence[_Light]) -> Iterator[FeatureDraft]:
    for light in lights:
        x, y = light.position.x - frame.origin.x, light.position.y - frame.origin.y
        if 0 <= x <= frame.size.x and 0 <= y <= frame.size.y:
            reach = max(1, round(light.range))
            glow = Glow(ceil(reach / 2) * FEET, reach // 2 * FEET)
            yield FeatureDraft(frame.label(x, y), "Light", "lamp", kind="light", glow=glow)
        else:
            frame.outside["Lights"] += 1


def _is_dark(file: _File) -> bool:
    """Whether the ambient light is under half of full daylight. If the file does not say, whether it brings lights."""
    ambient = file.environment.ambient_light if file.environment else None
    return sum(bytes.fromhex(ambient[-6:])) / 3 < 128 if ambient else bool(file.lights)


def _picture(source: Source, image: str | None, size: _Size) -> tuple[Picture | None, list[str]]:
    """The picture, or why there is none. A path is never followed."""
    if not image:
        return None, ["The picture: the file has none, so the map is drawn from its walls."]
    if image[-5:].lower().endswith(_PICTURE_FILES):
        return None, [f"The picture: the file only names one, “{image[-200:]}”, so the map is drawn from its walls."]
    try:
        return Picture.of(b64decode(image.rpartition("base64,")[2]), size.x, size.y), []
    except ValueError:
        raise source.refusal("its picture is broken (it is not whole base64)") from None
