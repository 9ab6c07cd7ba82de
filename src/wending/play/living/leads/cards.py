"""The cards of leads: all of them on the GM's World tab, and those of one hex in its panel."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.living.leads.heard import heard_by, heard_of
from wending.content.living.leads.lead import Lead, leads_of
from wending.engine.model.feature import Place
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Offer, Readout, Widget
from wending.naming import listing, opening_words
from wending.play.living.leads.editing import add_lead, drop_lead, edit_lead, settle_lead, tell_lead
from wending.play.living.leads.fields import TRUTHS, lead_form

_LONGEST_TITLE = 90


@display("leads")
def all_leads(scene: Scene, _: str) -> Iterator[Widget]:
    """List every lead, newest first, under whether anyone has heard it and whether it is settled."""
    yield lead_form(scene, add_lead)
    sections: dict[str, list[Card]] = {"Heard": [], "Not yet heard": [], "Settled": []}
    for id, lead in reversed(leads_of(scene.world).items()):
        section = "Heard" if _who_has_heard(scene, id) else "Not yet heard"
        sections["Settled" if lead.settled else section].append(_card(scene, id, lead))
    for section, cards in sections.items():
        yield from (replace(card, section=section, importance="folded") for card in cards)


@display("place")
def leads_here(scene: Scene, target: str) -> Iterator[Widget]:
    """Show the leads that point to a hex. A player's scene has only those that they have heard."""
    place = Place.of(target)
    for id, heard in heard_by(scene.world).items():
        if heard.at == place:
            badge = "settled" if heard.settled else ""
            yield Card(id, "A lead", "lead", badge, heard.text, importance="folded" if heard.settled else "ordinary")
    for id, lead in leads_of(scene.world).items():
        if lead.at == place:
            card = _card(scene, id, lead)
            offers = tuple(each if each.action == tell_lead.name else _for_editing(each) for each in card.offers)
            yield replace(card, title="A settled lead" if lead.settled else "A lead", text=lead.text, offers=offers)


def _for_editing(action: Offer) -> Offer:
    return replace(action, importance="editing")


def _card(scene: Scene, id: str, lead: Lead) -> Card:
    """The GM's card for a lead. Its title has its words, and so does its text if they are too long for a title."""
    title = opening_words(lead.text, _LONGEST_TITLE)
    readouts = [Readout("person", "Heard by", listing(_who_has_heard(scene, id)))]
    if lead.at:
        readouts.append(Readout("pin", "Points to", _place_in_words(scene, lead.at)))
    if lead.source:
        since = scene.world.calendar.date(lead.since)
        readouts.append(Readout("travel", "Spreads from", f"{_place_in_words(scene, lead.source)}, since {since}"))
    return Card(
        id,
        title,
        "lead",
        TRUTHS[lead.truth].lower() if lead.truth else "",
        text="" if title == lead.text else lead.text,
        secret=lead.verdict if lead.notes else "",
        readouts=tuple(readouts),
        offers=tuple(_offers(scene, id, lead)),
    )


def _offers(scene: Scene, id: str, lead: Lead) -> Iterator[Offer]:
    heard = heard_of(scene.known, id)
    if heard is None and lead.is_open(scene.clock):
        yield offer(scene, tell_lead, {"lead": id}, title=f"Tell {scene.group.name}")
    elif heard and heard.edition < lead.edition:
        yield offer(scene, tell_lead, {"lead": id}, title=f"Tell {scene.group.name} of the change")
    values = {"text": lead.text, "truth": lead.truth, "notes": lead.notes}
    values |= {"at": lead.at.label if lead.at else "", "source": lead.source.label if lead.source else ""}
    yield lead_form(scene, edit_lead, {"lead": id}, values=values | {"map": lead.map} if lead.map else values)
    yield offer(scene, settle_lead, {"lead": id, "settled": not lead.settled}, title="Reopen" if lead.settled else "")
    yield offer(scene, drop_lead, {"lead": id})


def _place_in_words(scene: Scene, place: Place) -> str:
    """A hex's label, after the name of the first place that is keyed to it."""
    names = [each.true_name for each in scene.world.features_at(place) if each.is_fixture]
    return f"{names[0]} ({place.label})" if names else place.label


def _who_has_heard(scene: Scene, id: str) -> list[str]:
    """The names of the groups that have heard a lead, and of the characters who have heard it apart from a group."""
    world, knows = scene.world, scene.state.knows
    groups = [each for each in world.groups.values() if heard_of(knows(each.id), id)]
    accounted_for = {member for group in groups for member in group.members}
    others = [each for each in world.characters.values() if each.id not in accounted_for and each.fate != "dead"]
    return [each.name for each in groups] + [each.name for each in others if heard_of(knows(each.id), id)]


PARTS = (all_leads, leads_here)
