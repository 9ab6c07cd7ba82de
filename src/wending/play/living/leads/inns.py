"""The lead that a stay at an inn brings."""

from wending.content.living.leads.heard import heard_of
from wending.engine.rules.happenings import Lodged
from wending.engine.rules.table import Table, reaction
from wending.play.living.leads.hearing import hear
from wending.play.living.leads.rumour_tables import rumour_tables, tell_from, unheard_rows
from wending.play.living.leads.spreading import LEADS, SPEED, abroad_here


@reaction(Lodged)
def hear_the_talk(table: Table, _: Lodged) -> None:
    """Tell the group the newest lead abroad here that it has not heard, or else a new one from the nearest table."""
    if table.sampling or table.state.partial:
        return
    news = [(id, lead) for id, lead in abroad_here(table).items() if not heard_of(table.known, id)]
    if news:
        hear(table, *max(news, key=lambda each: each[1].since))
        speed = table.setting(SPEED)
        table.tell_gm("", speed.why(f"Word of it has come here, at {speed.value} hexes a day by road"))
        return
    sources = rumour_tables(table)
    if sources and unheard_rows(table, sources[0]):
        tell_from(table, sources[0])
        table.tell_gm("", LEADS.rules(f"A stay at an inn brings a rumour, from {sources[0].name}"))


PARTS = (hear_the_talk,)
