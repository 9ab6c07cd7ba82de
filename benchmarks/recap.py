"""The size of the GM's recap page on 300 × 300 hexes, after a short walk and after one from corner to corner."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support.country import campaign_at, there_and_back
from benchmarks.support.measure import under
from wending.app.campaign import Campaign
from wending.app.files import command
from wending.app.recaps import Recaps
from wending.maps.hex.grid import label_of
from wending.views.recap.page import page

SIDE = 300


def megabytes(campaign: Campaign) -> float:
    return len(page(Recaps(campaign).for_gm()).encode()) / 1e6


def main() -> int:
    with TemporaryDirectory() as folder, campaign_at(Path(folder, "recap"), "zones", hexes=SIDE**2) as campaign:
        there_and_back(campaign)
        held = [under("After a short walk", megabytes(campaign), 2)]
        corner, group = label_of((SIDE - 1,) * 2), next(iter(campaign.state.world.groups))
        campaign.act(command("travel", {"to": corner}))
        if (place := campaign.state.world.groups[group].place) is None or place.label != corner:
            raise RuntimeError(f"The journey ended at {place}")
        held.append(under("After a journey across the map", megabytes(campaign), 2))
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
