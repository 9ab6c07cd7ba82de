"""Every number shows its sum, and every offer is as good as its word. Each promise gives the names of what it met."""

from collections.abc import Iterator

from wending.app.batch import Batch
from wending.app.dice_roller import DiceRoller
from wending.conformance.moves import Answer
from wending.conformance.play import Play, offers_in
from wending.conformance.promises.lost import old_maps_stay
from wending.conformance.promises.progress import play_with_progress
from wending.conformance.spec import Spec, expect, expect_same
from wending.conformance.suite_game import SuiteGame, keyed_die, suite_game
from wending.engine.model.events import Moved, TimeSet
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.questions import Thrown
from wending.engine.widgets.vocabulary import Refusal
from wending.journal.records import Pending


def play_reaches(spec: Spec, seed: int) -> Iterator[str]:
    """Play a game, and give the kinds of move that it met, so that a spec too poor to test is found out."""
    with suite_game(spec) as game:
        for move in Play(game, seed):
            before = game.campaign.state
            game.play(move)
            yield from old_maps_stay(before, game.made)
            if isinstance(move, Answer):
                yield "a player's answer" if move.by else "the GM's answer"
            for entry in game.made:
                if any(isinstance(event, Moved) for event in entry.events):
                    yield "a player's move" if entry.command.by else "the GM's move"
                if entry.group != next(iter(game.campaign.state.world.groups)):
                    yield "a second group's act"
                if any(isinstance(answer, Thrown) for answer in entry.answers):
                    yield "a roll"


def numbers_cite_rules(spec: Spec, seed: int) -> Iterator[str]:
    """Check that every setting, refusal and sum cites a rule, and that time never passes without a sum."""
    rules = {rule.id for book in spec.books.values() for rule in book.rules}
    for setting in (setting for book in spec.books.values() for setting in book.settings):
        expect(setting.rule in rules, f"The setting {setting.name} cites {setting.rule}, which is no rule.")
    with suite_game(spec) as game:
        for move in Play(game, seed):
            refusal = game.play(move).refusal
            expect(not refusal or refusal.rule in (None, *rules), f"{refusal} cites no rule.")
            for entry in game.made:
                action, sums = entry.command.action, [why for notice in entry.notices for why in notice.why]
                for why in sums:
                    expect(why.text and why.rule in rules, f"In {action}, {why} cites no rule.")
                if action not in spec.unpriced and any(isinstance(event, TimeSet) for event in entry.events):
                    told = any(notice.why for notice in entry.notices if notice.audience)
                    expect(told, f"{action} took time, and showed the group no sum for it.")
                    yield "priced time"


def offers_are_honest(spec: Spec, seed: int) -> Iterator[str]:
    """Check that each unavailable offer says why, and that sending an offer meets just the refusal that it shows."""
    with suite_game(spec) as game:
        play = Play(game, seed)
        for move in play:
            yield from play_with_progress(game, move)
            by = play.anyone()
            for offer in offers_in(game.panels(by, *play.taps())):
                if offer.refusal:
                    expect(offer.refusal.reason.strip(), f"{offer.title} is unavailable, and does not say why.")
                    yield "an unavailable offer"
                if not (offer.fields or offer.rows or game.campaign.switches.frozen):
                    met = _refusal(game, play.send(offer, by).command)
                    expect_same(offer.refusal, met, f"The offer “{offer.title}” and the attempt differ")
                    yield "an offer that was tried"


def _refusal(game: SuiteGame, command: Command) -> Refusal | None:
    """What the command meets in earnest if nothing else waits. It is not committed."""
    try:
        Batch(game.spec.books, game.campaign.history, (), DiceRoller(keyed_die)).start(Pending(command))
    except Denied as denied:
        return denied.refusal
    return None
