"""What a screen holds after its updates is what a fresh load would give it, through play, amendments and Undo."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from wending.app.amending.amendment import Amendment
from wending.conformance.moves import Send, Undo
from wending.conformance.play import Play
from wending.conformance.promises.amending import KINDS, amend, random_amendment
from wending.conformance.promises.renaming import expect_marks_to_follow_a_renaming
from wending.conformance.screen import SimulatedScreen, fresh_load
from wending.conformance.spec import Spec, expect, expect_same
from wending.conformance.suite_game import SuiteGame, Viewer, command_for, suite_game
from wending.journal.records import AMEND

NEEDED = ("an update", "an adjustment", "a recalculation")


def updates_equal_a_fresh_load(spec: Spec, seed: int) -> Iterator[str]:
    with suite_game(spec) as game:
        play = Play(game, seed)
        screens: dict[Viewer, SimulatedScreen] = defaultdict(SimulatedScreen)

        def compare(viewers: Iterable[Viewer]) -> None:
            for viewer in viewers:
                viewpoint = game.viewpoint(viewer)
                held = screens[viewer].show(viewpoint)
                expect(held.get("now"), "A screen was never sent the present.")
                expect_same(held, fresh_load(viewpoint), "Updates and a fresh load differ")

        def amend_and_undo(amendment: Amendment, *, adjusting: bool) -> Iterator[str]:
            compare(game.viewers)
            amend(game, amendment, adjusting=adjusting)
            if game.campaign.history.acts[-1].id == amendment.key:
                compare(game.viewers)
                game.play(Undo(amendment.key))
                compare(game.viewers)
                yield "an adjustment" if adjusting else "a recalculation"

        yield from amend_and_undo(_other_loot(game), adjusting=True)
        for move in play:
            game.play(move)
            # A screen that is passed over falls behind, as a slow phone does.
            compare(play.random.sample(game.viewers, 2))
            expect_marks_to_follow_a_renaming(game)
            yield "an update"
        last = game.campaign.history.acts[-1].entries[0]
        if len(game.campaign.history.acts) > 1 and last.command.action != AMEND:
            amendment = random_amendment(play, play.random.choice(KINDS), last.number)
            yield from amend_and_undo(amendment, adjusting=play.random.random() < 0.3)


def _other_loot(game: SuiteGame) -> Amendment:
    """Add loot, and give an amendment to it. A pack is shown only in panels that a screen fetches for itself."""
    game.play(Send(command_for("loot to amend", ("loot", {"text": "12 gp"}))))
    return Amendment("other loot", game.made[0].number, {"text": "20 gp"})
