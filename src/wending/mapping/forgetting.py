"""Taking a feature from what a group knows."""

from wending.engine.model.events import FeatureGone
from wending.engine.rules.table import Table


def forget_feature(table: Table, id: str) -> None:
    table.teach(table.minds, lambda known: [FeatureGone(id)] if id in known.features else [])
