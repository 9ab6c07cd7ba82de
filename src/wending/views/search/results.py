"""One search of everything that a viewer has, with the best hits first."""

from collections import defaultdict
from itertools import islice

from msgspec.structs import replace

from wending.engine.model.feature import Place
from wending.views.panel import offered
from wending.views.search import in_the_prep, in_the_world
from wending.views.search.actions import actions, everyday_actions, other_actions
from wending.views.search.query import Query
from wending.views.search.shapes import Hit, Hits, ToOffer
from wending.views.viewpoint import Viewpoint

MOST_HITS = 40
"""The most hits of each kind."""


def search(viewpoint: Viewpoint, text: str, picked: str = "") -> list[Hits]:
    """Find whatever holds every word of `text`. With no words, the GM is given their everyday actions.

    `picked` is the label of the place that is picked on the map on show, whose actions are searched too.
    """
    query = Query(text)
    if not query.words:
        return [_cut(viewpoint, "Actions", list(everyday_actions(viewpoint)))] if viewpoint.is_gm else []
    found = {
        "Characters": list(in_the_world.characters(viewpoint, query)),
        "Places and notes": list(in_the_world.places(viewpoint, query)),
        "Items": list(in_the_world.items(viewpoint, query)),
        "Leads": list(in_the_world.leads(viewpoint, query)),
    }
    if viewpoint.is_gm:
        found = _with_the_gms(viewpoint, query, _place(viewpoint, picked), found)
    ranked = {title: sorted(hits, key=lambda hit: query.distance(hit.title)) for title, hits in found.items() if hits}
    lists = sorted(ranked.items(), key=lambda each: query.distance(each[1][0].title))
    if viewpoint.is_gm:
        lists.append(("Other actions", list(other_actions(viewpoint, query, found["Actions"]))))
    lists.append(("In the log", list(islice(in_the_world.lines(viewpoint, query), MOST_HITS + 1))))
    return [_cut(viewpoint, title, hits) for title, hits in lists if hits]


def _with_the_gms(
    viewpoint: Viewpoint, query: Query, picked: Place | None, found: dict[str, list[Hit]]
) -> dict[str, list[Hit]]:
    """The lists that anyone has `found` and the GM's own, in the order that settles a tie."""
    lists: dict[str, list[Hit]] = defaultdict(list)
    lists["Actions"] = list(actions(viewpoint, query, picked))
    lists.update(found)
    lists["Factions"] = list(in_the_prep.factions(viewpoint, query))
    lists["Roamers"] = list(in_the_world.roamers(viewpoint, query))
    lists["Tables"] = list(in_the_prep.tables(viewpoint, query))
    for title, hit in in_the_prep.cards(viewpoint, query):
        lists[title].append(hit)
    lists["Rules"] += in_the_prep.rules(viewpoint, query)
    return lists


def _place(viewpoint: Viewpoint, text: str) -> Place | None:
    land = viewpoint.land
    if land and (label := land.label(text)):
        return Place(land.id, label)
    return None


def _cut(viewpoint: Viewpoint, title: str, hits: list[Hit]) -> Hits:
    return Hits(title, [_tried(viewpoint, hit) for hit in hits[:MOST_HITS]], len(hits) > MOST_HITS)


def _tried(viewpoint: Viewpoint, hit: Hit) -> Hit:
    """A hit on an action, with the refusal that it would meet."""
    if not isinstance(hit.to, ToOffer):
        return hit
    (tried,) = offered(viewpoint, [hit.to.offer])
    return replace(hit, to=ToOffer(tried), excerpt=tried.refusal.reason if tried.refusal else "")
