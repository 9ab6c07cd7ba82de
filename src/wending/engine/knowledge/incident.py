"""What happened, as a value from which the story of a journey is written."""

from typing import Literal

from msgspec import Struct

IncidentKind = Literal[
    "met", "encounter", "signs", "fought", "took", "heard", "foraged", "ate", "went short", "camped", "lodged",
    "rested", "toiled", "searched", "found", "sighted", "hurt", "badly hurt", "fell", "died", "afflicted", "worsened",
    "recovered", "was lost", "tracked", "followed", "changed",
]  # fmt: skip
"""The kinds of thing that a story tells of.

A rule states these:

- `met`, `fought`: `what` is the other side, if it was named. An `encounter` or its `signs` is as the GM drew it.
- `tracked`: the group crossed a roamer's path, and `what` is what it found.
- `took`: `who` came by the things in `what`.
- `heard`, `followed`: `what` is a rumour, which the group was told, or to whose place it came.
- `changed`: the group came back to the place named in `what`, and it was not as they knew it.
- `foraged`: `who` looked for food or water, and brought in `what`, which is blank if they found none.
- `ate`: the group ate from its packs, and has `count` meals left.
- `went short`: `who` had too little of the supply in `what`.
- `camped`, `lodged`, `rested`: the group lay down for a night outdoors, a night at an inn or a rest.
- `toiled`: the group travelled, and did not get out of its hex.
- `searched`: the group searched its hex.

The rest are worked out from changes in what the reader knows, so no rule need state them.
"""


class Incident(Struct, frozen=True, omit_defaults=True):
    """One thing that happened. `who` has characters' names, and none means the whole group.

    It names no place: it happened wherever its reader took the group to be.
    """

    kind: IncidentKind
    who: tuple[str, ...] = ()
    what: str = ""
    count: int = 0
