"""Slots: the places on a screen that rulebooks fill with widgets."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.feature import Place

GmPanelSlot = Literal["prep", "tables", "encounter-tables", "world", "stocking", "restock", "leads", "roamers", "club"]
"""The slots that only a GM's screen may ask for."""

PanelSlot = Literal["place", "character", "packs", "camp", "reach", "shop", GmPanelSlot]
"""The slots that a screen asks for by name, each as one panel."""

Slot = Literal[
    PanelSlot,
    "status",
    "home",
    "stopped",
    "tools",
    "member",
    "recovery",
    "feature",
    "item",
    "link",
    "encounter",
    "fight",
    "fog",
    "editor",
]
"""Where a display's widgets appear.

A display is handed a target, which is text that says what the slot is about. Where none is given below, it is "".
A slot that is said to take only some kinds of widget drops the rest.

While playing:

- `status`: the group as it now stands, on every screen. Readouts go in the status bar, and a `Reach` on the map.
  Cards go beside the GM's map, offers where their importance puts them, and both on a phone's Now tab.
- `stopped`: what has stopped the group and waits for the GM, who is running another. Readouts only. It is asked of
  every group after every act, so keep it cheap.
- `tools`: the GM's tools on the Run tab. Offers only.
- `member`: a member's line in the party list. Readouts only. The target is the character's id.
- `character`: a character's sheet. The target is the character's id.
- `packs`: the GM's Packs drawer, and Packs on a phone's Me tab.
- `camp`: the GM's Camp drawer.
- `place`: the panel of a hex, square or zone. The target is a `Place`: read it with `Place.of`.
- `reach`: the map's shading of how far the next days' travel goes, while that is switched on. One `Reach`.

At home:

- `home`: in place of `status`, for a character who waits at home. Their scene has a notional group of themselves alone.
  There, and in their other slots, an offer is dropped unless its action is `at_home` or is a journey to try out.
- `shop`: what they can buy and sell, as cards.

Added to a card or a form that Wending makes:

- `feature`: a feature's card. Readouts and offers. The target is the feature's id.
- `item`: the card of a stack in the group's packs. Readouts and offers. The target is the item's id.
- `link`: the GM's card for a link between zones. Offers only. The target is a `LinkEnd`: read it with `LinkEnd.of`.
- `encounter`: the GM's card for an encounter. Readouts and offers.
- `fight`: the GM's card for a fight that is played at the table. Readouts and offers.
- `recovery`: the note on a member's row of the camp form, on what the night will restore. Readouts only, of which just
  the text is shown. The target is the character's id.

The GM's other pages:

- `prep`: the Prep tab, where each card is listed under its `section`. The target is the text in the tables' search box.
- `tables`: the results of searching a field that chooses a random table, as cards. The target is the search text.
- `encounter-tables`: the same, for a field that chooses a table of encounters.
- `stocking`: the Prep tab's offers to fill the campaign's maps.
- `restock`: the cards in the drawer that ends an evening, on what has moved into cleared places.
- `world`: the selected group's panel on the World tab.
- `leads`, `roamers`: the lists of those on the World tab.
- `club`: above the board on the Club tab.
- `editor`: the palette in the Edit map drawer. Tools, offers and cards. The target is the map's id.
- `fog`: the palette in the Fog drawer. Tools, offers and cards. The target is the map's id.
"""


class LinkEnd(Struct, frozen=True):
    """A link between zones, as it is met from one end. It is the target of the "link" slot.

    - `zone`: the zone at that end.
    - `key`: the link's key.
    """

    zone: Place
    key: str

    def __str__(self) -> str:
        return f"{self.zone}\n{self.key}"

    @classmethod
    def of(cls, text: str) -> "LinkEnd":
        """The reverse of `str`."""
        zone, _, key = text.partition("\n")
        return cls(Place.of(zone), key)
