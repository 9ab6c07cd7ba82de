"""Settling a lead by going there. Players go by where they believe they are, and the GM by where they really are."""

from msgspec.structs import replace

from wending.content.living.leads.heard import HeardLead, heard_by, heard_of
from wending.content.living.leads.lead import LEAD, lead_with
from wending.engine.knowledge.incident import Incident
from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Group
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import OwnId
from wending.engine.rules.perception import Perception
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table, reaction
from wending.play.living.leads.fields import TRUTHS
from wending.play.living.leads.hearing import WHILE_LOST, note_if_lost, set_settled
from wending.play.living.leads.spreading import LEADS


@reaction(Entered)
def come_to_leads(table: Table, entered: Entered) -> None:
    """Settle the leads that the group has heard of this hex. It learns only what it sees, and the GM the truth."""
    if table.sampling or table.state.partial:
        return
    believed = table.world.reckoned(table.group, entered.place)
    for id, heard in _open_leads(table).items():
        is_there, seems_there = heard.at == entered.place, heard.at == believed
        if seems_there:
            _arrive(table, table.group, id, heard)
        if is_there:
            _tell_the_truth(table, id, heard, is_quoted=seems_there)
        if is_there or seems_there:
            note_if_lost(table, id, is_there=is_there)


def _open_leads(table: Table) -> dict[str, HeardLead]:
    """The leads that anyone in the group has yet to follow, and those that it only believes it has followed."""
    mistaken = {id for id, has_been in table.mark(WHILE_LOST, table.group).items() if not has_been}
    heard = (each for mind in table.minds for each in heard_by(table.state.knows(mind)).items())
    return {id: lead for id, lead in heard if not lead.settled or id in mistaken}


def _arrive(table: Table, group: Group, id: str, heard: HeardLead) -> None:
    """Tell those of a group for whom a lead is still open that they have come to its place."""
    known = {mind: heard_of(table.state.knows(mind), id) for mind in table.world.minds(group)}
    minds = tuple(mind for mind, theirs in known.items() if theirs and not theirs.settled)
    if minds:
        set_settled(table, minds, id, True)
        why = LEADS.rules("A lead is settled by going there")
        text = f"They have come to the place of a rumour: {heard.text}"
        table.notify(Notice(minds, text, (why,), topic="rumour", incident=Incident("followed", what=heard.text)))


def _tell_the_truth(table: Table, id: str, heard: HeardLead, *, is_quoted: bool) -> None:
    """Settle the GM's lead and log its truth, unless it has been moved since the group heard it.

    `is_quoted` says that the log has just given its words.
    """
    if (lead := lead_with(table.world, id)) and lead.at == heard.at:
        if lead.is_open(table.clock):
            table.set_mark(LEAD, OwnId(id), replace(lead, reached=table.clock))
        truth = f"It was {TRUTHS[lead.truth].lower()}." if lead.truth else ""
        if truth or lead.notes:
            quoted = "" if is_quoted else f"They had heard: “{lead.text}”"
            table.tell_gm(" ".join(filter(None, (quoted, truth, lead.notes))), topic="rumour")


def _put_right(table: Table) -> None:
    """Once a group has found its way, reopen the leads that it had not really come to, and settle those that it had."""
    for group in stirred_groups(table):
        if group.believes or not WHILE_LOST.is_set(table.world, group):
            continue
        minds = table.world.minds(group)
        for id, has_been in sorted(table.mark(WHILE_LOST, group).items()):
            heard = heard_of(table.state.knows(group.id), id)
            if heard and has_been:
                _arrive(table, group, id, heard)
            elif not has_been:
                set_settled(table, minds, id, False)
                if heard:
                    table.notify(Notice(minds, f"They have yet to reach the place of a rumour: {heard.text}"))
        table.set_mark(WHILE_LOST, group, {})


PARTS = (WHILE_LOST, come_to_leads, Perception(_put_right))
