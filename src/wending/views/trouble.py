"""What the GM is told when something is wrong with a campaign's file."""

from typing import Literal

from msgspec import Struct


class FileTrouble(Struct, frozen=True):
    """Something wrong with a campaign's file, which `text` puts into words. The first three kinds can be recovered.

    - `spoilt`: it was damaged, replaced or deleted, but the campaign is open and whole in memory.
    - `unreadable`: it is too damaged to open.
    - `behind`: its last backup has play that it lacks.
    - `unavailable`: it will not open for another reason, such as that another Wending has it.
    - `no backup`: it is sound, but could not be backed up.
    """

    kind: Literal["spoilt", "unreadable", "behind", "unavailable", "no backup"]
    text: str
