"""What this book adds to the cards of an encounter and of a fight."""

from collections.abc import Iterator

from wending.naming import listing
from wending.rulebooks.mastery.called_checks import STRANGER_TIER
from wending.rulebooks.mastery.encounters.defences import DEFENCES
from wending.rulebooks.mastery.encounters.meeting import Meeting, meeting_now, runs_encounters
from wending.rulebooks.mastery.encounters.startle import ACTIVE_PENALTY, MANAGER_BONUS, STARTLE_DC, startle
from wending.rulebooks.mastery.encounters.warning import warning
from wending.rulebooks.mastery.roles import is_active
from wending.rulebooks.mastery.travel.pace import present
from wending.sdk import Readout, Scene, Widget, display, offer


@display("encounter")
def on_the_encounter_card(scene: Scene, _: str) -> Iterator[Widget]:
    if runs_encounters(scene):
        yield from _how_it_found_them(scene, meeting_now(scene))


@display("fight")
def on_the_fight_card(scene: Scene, _: str) -> Iterator[Widget]:
    if runs_encounters(scene):
        meeting = meeting_now(scene)
        yield from _how_it_found_them(scene, meeting)
        yield from _startle_modifiers(scene, meeting)


def _how_it_found_them(scene: Scene, meeting: Meeting) -> Iterator[Widget]:
    if meeting.side:
        yield Readout("compass", "From", f"the {meeting.side}")
        yield Readout("moon", "On watch", listing(scene.world.characters[who].name for who in meeting.watchers))
    if meeting.phase == "camping":
        defences = scene.mark(DEFENCES, scene.group)
        if defences.cover:
            yield Readout("shield", "Cover", "Partial, against attacks from outside")
        if defences.cooking:
            yield Readout("food", "Cooking", "its smell may have drawn them")
    yield Readout("sound", "Warning from", listing(meeting.warned_by), warn=not meeting.warned_by)
    yield from (Readout("note", "Also", note) for note in meeting.notes)
    yield offer(scene, startle, values={"dc": scene.setting(STARTLE_DC).value})
    yield offer(scene, warning, values={"stealth": scene.setting(STRANGER_TIER).value})


def _startle_modifiers(scene: Scene, meeting: Meeting) -> Iterator[Readout]:
    active = [each.name for each in present(scene) if is_active(scene, each.id, meeting.phase)]
    if active and not meeting.warned_by:
        yield Readout("dice", f"Startle {scene.setting(ACTIVE_PENALTY).value:+}", f"{listing(active)}, in Active roles")
    if meeting.phase == "camping" and scene.mark(DEFENCES, scene.group).managed:
        yield Readout("star", f"Startle {scene.setting(MANAGER_BONUS).value:+}", "a managed camp")


PARTS = (on_the_encounter_card, on_the_fight_card)
