"""What a book says about walking a square map, and how the shared rules find it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from wending.engine.model.character import Character
from wending.engine.model.citation import Rule, Why
from wending.engine.model.events import Event
from wending.engine.model.feature import Feature, Glow
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited, Setting
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.mapping.square.floor import Floor
from wending.mapping.square.token import Speeds, Token
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Ground, SquareMap
from wending.procedures.dungeon.squares.marks import WalkingMarks, walking_marks
from wending.procedures.supplies.packs import carries

StepCost = Literal["plain", "difficult", "barred"]
"""What a step onto some ground costs: one square, the book's multiple of that, or more than the token can pay."""


@dataclass(frozen=True)
class Stuck:
    """The reason why a token cannot walk at all, and the rule that says so.

    The group marches on without them, unless this `holds_up_the_group`. If the GM overrules it, they walk at
    `speed_if_overruled`, or with none are put where they were going.
    """

    reason: str
    rule: Rule
    holds_up_the_group: bool = False
    speed_if_overruled: int = 0

    def overruled(self, token: Token) -> Token:
        """The token as it walks once the GM has overruled this."""
        return replace(token, speeds=Speeds(self.speed_if_overruled)) if self.speed_if_overruled else token


@dataclass(frozen=True)
class Movement:
    """How far and how fast tokens move. A move that is refused cites `rule`."""

    rule: Rule
    square_feet: Setting[int]
    difficult_factor: Setting[int]
    speeds: Callable[[Scene, Character | Feature], Speeds]
    """The speeds of a member or a creature."""
    step_cost: Callable[[Token, Ground], StepCost]
    """A bridge counts as floor. A square with furniture costs at least what difficult ground does."""
    seconds: Callable[[Scene], Cited[int]]
    """How long it takes, out of a fight, to move as far as one's speed."""
    stuck: Callable[[Scene, Token], Stuck | None] = lambda *_: None
    after_walk: Callable[[Table, Token, Sequence[Cell]], None] = lambda *_: None
    """Played once a token has come to rest, with the squares that it walked along."""
    after_put: Callable[[Table, Token, Cell], None] = lambda *_: None
    """Played once the GM has put a token on another square, with the token as it stood before."""
    after_new_room: Callable[[Table, Feature], None] = lambda *_: None
    """Played when a member has walked, or come by stairs, into a room where nobody has been."""
    next_check: Callable[[Scene], int] | None = None
    """For a book whose walks are slow: the next moment at which something may happen, such as the end of a turn.

    The walk's time is then passed on reaching that moment, and not all at its end, so that an interruption stops it.
    """
    explain_pace: Callable[[Scene, Token], Iterable[Why]] | None = None
    """The lines that explain the pace of a walk's slowest member, in place of the one that cites `seconds`."""


@dataclass(frozen=True)
class Sight:
    """How far members see. On a dark map, they see what is lit and the squares beside them."""

    furthest_squares: Setting[int]
    flame: Callable[[Scene, str], Glow]
    """The light of a "torch", "candle", "lantern" or "campfire"."""
    darkvision_feet: Callable[[Scene, Character], int] = lambda *_: 0
    last_seen: Mark[dict[str, str], Feature] | None = None
    """Where each member last saw a creature, by their id. With it, one that is still there stops no move of theirs."""


def has_its_key(scene: Scene, thing: Feature, doer: Token) -> bool:
    """Whether the item that a thing is `opened_by` is in a member's pack or the group's pool."""
    return carries(scene, (doer.id, scene.group.id), thing.opened_by)


@dataclass(frozen=True)
class Doors:
    """How doors and lids are used. One that is out of reach is refused, citing `rule`."""

    rule: Rule
    reach_feet: Setting[int]
    has_key: Callable[[Scene, Feature, Token], bool] = has_its_key
    intercepts: Callable[[Table, Feature, Token], bool] = lambda *_: False
    """Played when a member lays hands on one. It returns True if something else happens instead."""
    after_opening: Callable[[Table, Feature, Token], None] = lambda *_: None
    mend: Callable[[Table, Feature], None] = lambda *_: None
    """Played when the GM hangs a door again, to undo any damage that the book keeps for it."""
    widgets: Callable[[Scene, Feature], Iterable[Widget]] | None = None
    """What the card of anything on the map shows, in place of the plain offers to open and close."""


@dataclass(frozen=True)
class Traps:
    """What happens on stepping near a trap. A walk ends at one that fires, and routes go round those that are known."""

    trigger_area: Callable[[Scene, Floor, Feature, Token], set[Cell]] = lambda *_: set()
    """The squares on which a token would set the trap off."""
    spring: Callable[[Table, Feature, Token], None] = lambda *_: None
    """Set the trap off, given its victim as they stood before the step."""
    would_fire: Callable[[Scene, Feature, Token], bool] = lambda *_: True
    """Whether the trap is live for a token. Routes ignore this, since it may rest on secrets."""
    is_underfoot: Callable[[Scene, Feature], bool] = lambda *_: True
    """Whether the trap is in the floor. Any other can be reached from either side of a door on its square."""
    news: Callable[[World, Feature, Knowledge], Iterable[Event]] = lambda *_: ()
    """What someone who has found the trap is told of it, so that `trigger_area` works on their knowledge."""
    is_noticed: Callable[[Table, Feature, Token], bool] = lambda *_: False
    """Played as a token is about to step into a live trap's area. If it returns True, the walk stops short."""
    goes_off: Callable[[Table, Feature, Token], bool] = lambda *_: True
    """Played once a token has triggered a live trap. Unless it returns True, nothing happens and the walk goes on."""


class TokenTurn(Protocol):
    """One token's turn in a fight, with the feet that it has moved so far."""

    @property
    def who(self) -> str: ...
    @property
    def moved(self) -> int: ...


@dataclass(frozen=True)
class FightTurns:
    """How a fight on the map limits walking: each token moves on its own turn, up to its speed, and takes no time."""

    rule: Rule
    current: Callable[[Scene], TokenTurn | None]
    use_movement: Callable[[Table, Token, int], None]
    """Count some feet against the token's turn."""


@dataclass(frozen=True)
class Walking(BasePart):
    """The rules by which the book with the id `book` runs square maps."""

    book: str
    movement: Movement
    sight: Sight
    doors: Doors
    traps: Traps = Traps()
    fights: FightTurns | None = None
    palette: Callable[[Scene, SquareMap], Iterable[Widget]] | None = None
    """The editor's tools for what stands on a map, in place of the plain ones for doors, lights and room notes."""

    @property
    def marks(self) -> WalkingMarks:
        return walking_marks(self.book)


def walking_on(scene: Scene, map: str) -> Walking | None:
    """The rules for the map with this id, or None unless it is a square map whose book has some."""
    land = scene.world.maps.get(map)
    if land is None or not land.tactical or land.book not in scene.books:
        return None
    return next(iter(scene.books[land.book].each(Walking)), None)


def _walking_here(scene: Scene) -> Walking | None:
    if scene.group_id is None or (place := scene.group.place) is None:
        return None
    return walking_on(scene, place.map)


def is_walking(scene: Scene) -> bool:
    """Whether the group is on a map that these shared rules run."""
    return _walking_here(scene) is not None


def walking(scene: Scene) -> Walking:
    """The rules for the group's map or, while it is not on squares, those of the first listed book that has any."""
    return _walking_here(scene) or scene.parts(Walking)[0]
