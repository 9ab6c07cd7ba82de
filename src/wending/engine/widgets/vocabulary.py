"""The short vocabulary in which a rulebook describes what to show. The browser draws these and knows no rules."""

from typing import Any, Literal

from msgspec import Struct

from wending.engine.model.feature import FeatureKind
from wending.engine.model.icons import Icon
from wending.engine.widgets.notes import Note

Value = bool | int | float | str | tuple[str, ...] | None


class Option(Struct, frozen=True):
    """One thing that can be chosen: the `value` that is sent, and the `label` that is shown."""

    value: str
    label: str


class Field(Struct, frozen=True):
    """One thing to fill in on a form.

    - `name`: the argument that it fills.
    - `kind`: the control to draw. "many" picks any number of the `options`.
    - `least`, `most`: the limits of a number.
    - `minor`: whether it is tucked away until asked for.
    - `place_on`: for places that can be picked on a map, the name of the field that chooses the map, or else its id.
    - `search`: for a choice that lists only some of its options, the slot in which the GM can search them all.
    """

    name: str
    label: str
    kind: Literal["number", "text", "paragraph", "switch", "choice", "many"]
    value: Value = None
    options: tuple[Option, ...] = ()
    least: int | None = None
    most: int | None = None
    hint: str = ""
    required: bool = False
    minor: bool = False
    place_on: str = ""
    search: Literal["tables", "encounter-tables"] | None = None


class Row(Struct, frozen=True):
    """One line of an offer's grid. Its values are sent as `args["rows"][id][field name]`."""

    id: str
    label: str
    fields: tuple[Field, ...]
    note: str = ""


class Refusal(Struct, frozen=True):
    """Why a command was refused.

    If it names a rule, the GM can overrule it by sending the command again with that rule waived.

    If one `argument` is at fault, this is its name in the command. The reason calls it by its label.
    """

    reason: str
    rule: str | None = None
    argument: str | None = None


class Chance(Struct, frozen=True):
    """The odds of one outcome.

    `exact` is a fraction in lowest terms, such as "11/36". It is `at_most` that if earlier rolls can lower it.
    """

    label: str
    exact: str
    percent: int
    at_most: bool = False


Importance = Literal["main", "ordinary", "folded", "editing"]
"""How much an offer or a card stands out.

    main      what the table needs now. An offer is drawn large, and a card of the group's status waits for the GM
    ordinary  in sight, and quiet
    folded    seldom needed. An offer is behind More, and a card is one line until it is opened
    editing   changes the prep, and is no part of play. It is out of sight until the GM asks to edit
"""


class Offer(Struct, frozen=True):
    """A button or a form that sends an action.

    - `args`: the arguments that are settled. The values of `fields` and `rows` are sent with them.
    - `style`: a "button" acts in one tap, or first opens its fields if it has any. "open" shows its fields and its
      preview from the start. A "value" is one field, which acts as soon as it is changed.
    - `previews`: whether a preview is worth asking for.
    - `importance`: how much its button stands out among its neighbours.

    The view fills in the rest:

    - `refusal`: why the action would be refused just now.
    - `chances`: the odds of an offer that acts in one tap, and so has no preview.
    - `shown_in`: the slot and target that an offer with fields came from.
    - `assumes`: if given, the offer is only there to be previewed, on these assumptions, and cannot be sent.
    """

    action: str
    title: str
    icon: Icon
    args: dict[str, Any] = {}
    fields: tuple[Field, ...] = ()
    rows: tuple[Row, ...] = ()
    style: Literal["button", "open", "value"] = "button"
    previews: bool = False
    importance: Importance = "ordinary"
    refusal: Refusal | None = None
    chances: tuple[Chance, ...] = ()
    shown_in: tuple[str, str] | None = None
    assumes: str = ""


class Gauge(Struct, frozen=True):
    """A bar that is filled to `value` out of `most`, with a tick at each of the `marks`."""

    value: float
    most: float
    marks: tuple[float, ...] = ()


class Readout(Struct, frozen=True):
    """A labelled fact, such as the food that is left. With `warn`, it is drawn to stand out.

    A `gauge` is drawn beside the text, which must still say all that it shows.
    """

    icon: Icon
    label: str
    text: str
    warn: bool = False
    gauge: Gauge | None = None


class Card(Struct, frozen=True):
    """A thing, and what can be done with it.

    - `badge`: a word or two on its state.
    - `text`: words that may be read aloud, in Markdown.
    - `secret`: words for the GM only, in Markdown unless they are to be shown `verbatim`.
    - `section`: the heading under which it is listed.
    - `route`: the labels of a route to draw on the map.
    - `importance`: how much it stands out among its neighbours.
    - `kind`: in the group's status, a "turn" is also shown over the players' maps, and "darkness" is a banner across
      every screen. A "job" is a player's part in the journey, which their phone keeps beside their other choices.

    The view fills in `text_note` and `secret_note`, which are those words parsed, with the viewer's links.
    """

    id: str
    title: str
    icon: Icon
    badge: str = ""
    text: str = ""
    secret: str = ""
    readouts: tuple[Readout, ...] = ()
    offers: tuple[Offer, ...] = ()
    section: str = ""
    route: tuple[str, ...] = ()
    verbatim: bool = False
    text_note: Note | None = None
    secret_note: Note | None = None
    importance: Importance = "ordinary"
    kind: Literal["plain", "turn", "darkness", "job"] = "plain"


class Reach(Struct, frozen=True):
    """Places to highlight on the map.

    - `who`: the id of whoever would move.
    - `costs`: a word or two for each place, by label, such as what it costs to get there.
    - `bands`: those of the words in `costs` that are shaded as bands, nearest first.
    - `ringed`: the labels of the places to draw a line round.
    - `note`: what that line means, or why there is none.
    """

    who: str
    costs: dict[str, str]
    bands: tuple[str, ...] = ()
    ringed: tuple[str, ...] = ()
    note: str = ""


class GridCell(Struct, frozen=True):
    """One thing in a grid: its name, its value, a line on its use, and perhaps what a tap on it does."""

    title: str
    value: str
    note: str
    offer: Offer | None = None


class Grid(Struct, frozen=True):
    """A part of a sheet that is laid out in columns.

    - `columns`: their headings, if they have any.
    - `rows`: each has a title, and a cell for each column.
    """

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[GridCell, ...]], ...]


Gesture = Literal["tap", "thing", "side", "spot", "stroke", "course", "box", "line", "span", "link"]
"""How a tool is pointed at the map, and so which arguments come from it:

    tap     `at`, a place                        stroke  `at`, the places that are dragged over
    thing   `feature`, one that is tapped        course  the same, in order, as a line through them
    side    `at`, and its `side` by the compass  box     `at`, its top left square, with `width` and `height`
    spot    `x` and `y`, on a zone map           link    `at` and `to`, two places
    line    `at` and `to`, two corners, each named by the square to its south-east
    span    the same, as opposite corners of a box that may have no breadth
"""


class Paint(Struct, frozen=True):
    """One of a tool's ready settings.

    - `args`: the arguments that it sets.
    - `look`: the terrain's look or the square's ground whose colour it is shown in.
    """

    label: str
    args: dict[str, Value]
    look: str = ""
    offers: tuple[Offer, ...] = ()


class Tool(Struct, frozen=True):
    """An offer that is sent once for each gesture on the map.

    - `paints`: the ready settings to choose from.
    - `offers`: further offers, shown while the tool is in hand.
    - `kinds`: for a tool that is pointed at a feature, the kinds that it takes. If empty, it takes any.
    """

    offer: Offer
    gesture: Gesture
    hint: str
    paints: tuple[Paint, ...] = ()
    offers: tuple[Offer, ...] = ()
    kinds: tuple[FeatureKind, ...] = ()


class Eraser(Tool, frozen=True):
    """A tool that takes things off the map. A palette lists these last."""


Widget = Offer | Readout | Card | Reach | Grid | Tool
"""Anything that a display can give."""
