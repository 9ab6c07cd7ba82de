"""What the GM does with leads: adding, editing, telling, settling and dropping one."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.living.leads.lead import LEAD, LEAD_IDS, Lead, leads_of
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import OwnId
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName
from wending.play.living.leads.fields import HowTrue, Notes, PointsTo, SpreadsFrom, Words, hex_meant
from wending.play.living.leads.hearing import change_lead, hear, hearers, revise
from wending.play.living.leads.starting import start_lead

LeadName = Annotated[str, line("Lead", "some of its words", blank=False)]


def lead_named(scene: Scene, name: str) -> tuple[str, Lead]:
    """The id and the value of the lead that has this id or these words, or else holds them. Raises `Denied`."""
    leads, words = leads_of(scene.world), name.casefold()
    found = [id for id, each in leads.items() if name == id or words == each.text.casefold()]
    found = found or [id for id, each in leads.items() if words in each.text.casefold()]
    if len(found) != 1:
        raise Denied(f"There is {'more than one' if found else 'no'} lead that says “{name}”.")
    return found[0], leads[found[0]]


class NewLead(Struct, frozen=True):
    text: Words
    truth: HowTrue = ""
    at: PointsTo = ""
    source: SpreadsFrom = ""
    notes: Notes = ""
    map: MapName = ""


@action("add-lead", "Add a lead", "lead", NewLead)
def add_lead(table: Table, args: NewLead) -> None:
    """Add a lead that nobody has heard yet."""
    at, source = hex_meant(table, args.map, args.at, "at"), hex_meant(table, args.map, args.source, "source")
    earlier = leads_of(table.world)
    if start_lead(table, Lead(args.text, args.truth, args.notes, at, source, table.clock)) in earlier:
        raise Denied("There is a lead with those words and that place already.", argument="text")
    table.tell_gm(f"A new lead, which nobody has heard yet: {args.text}")


class LeadChanges(Struct, frozen=True):
    """Changes to a lead. Whatever is left out stays as it is."""

    lead: LeadName
    text: Words | None = None
    truth: HowTrue | None = None
    at: PointsTo | None = None
    source: SpreadsFrom | None = None
    notes: Notes | None = None
    map: MapName = ""


@action("edit-lead", "Edit", "edit", LeadChanges)
def edit_lead(table: Table, args: LeadChanges) -> None:
    """Change a lead. If the group has heard it, they now have it in its new words, and at its new place."""
    id, old = lead_named(table, args.lead)
    given = {name: value for name in ("text", "truth", "notes") if (value := getattr(args, name)) is not None}
    new, map = replace(old, **given), args.map or old.map
    if args.at is not None:
        new = replace(new, at=hex_meant(table, map, args.at, "at"))
    if args.source is not None:
        new = replace(new, source=hex_meant(table, map, args.source, "source"))
    if new.source != old.source:
        new = replace(new, since=table.clock)
    if new.at != old.at:
        new = replace(new, reached=None, closed=False)
    if (new.text, new.at) == (old.text, old.at):
        table.set_mark(LEAD, OwnId(id), new)
    else:
        change_lead(table, id, new)
    table.tell_gm(f"Edited a lead: {new.text}")


class OneLead(Struct, frozen=True):
    lead: LeadName


@action("tell-lead", "Tell them", "sound", OneLead)
def tell_lead(table: Table, args: OneLead) -> None:
    hear(table, *lead_named(table, args.lead))


class Settle(Struct, frozen=True):
    lead: LeadName
    settled: Annotated[bool, about("Settled")] = True


@action("settle-lead", "Settle", "flag", Settle)
def settle_lead(table: Table, args: Settle) -> None:
    """Close a lead for the group and at the inns, or open it again. They are not told how true it was."""
    id, lead = lead_named(table, args.lead)
    change_lead(table, id, replace(lead, closed=args.settled, reached=lead.reached if args.settled else None))
    table.tell_gm(f"{'Settled' if args.settled else 'Reopened'} a lead: {lead.text}")


@action("drop-lead", "Drop", "remove", OneLead)
def drop_lead(table: Table, args: OneLead) -> None:
    """Take a lead back, as if it had never been told. That says nothing of the world, and so reaches every group."""
    id, lead = lead_named(table, args.lead)
    forget_lead(table, id)
    table.tell_gm(f"Dropped a lead: {lead.text}")


def forget_lead(table: Table, id: str) -> None:
    """Remove a lead from the world and from every mind, with no line in any log."""
    table.set_mark(LEAD, OwnId(id), None)
    table.set_mark(LEAD_IDS, table.world, tuple(leads_of(table.world)))
    revise(table, hearers(table, id), id, lambda _: None)


PARTS = (add_lead, edit_lead, tell_lead, settle_lead, drop_lead)
