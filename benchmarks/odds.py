"""The exact odds of who is Fatigued by a four-character push, from the real rule, against icepool on joint outcomes."""

import sys
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import icepool

from benchmarks.support.country import campaign_at
from benchmarks.support.measure import best_of, within
from wending.analysis.odds import exact_odds
from wending.app.files import command
from wending.engine.rules.answers import Answers
from wending.engine.rules.questions import Waived
from wending.engine.rules.run import Done, run
from wending.engine.rules.scene import Scene
from wending.rulebooks.sythian.sheet import is_fatigued
from wending.rulebooks.sythian.travel.budget import PUSHING
from wending.rulebooks.sythian.travel.push import push_dc

Odds = dict[tuple[bool, ...], Fraction]


def main() -> int:
    with TemporaryDirectory() as folder, campaign_at(Path(folder, "odds"), "sythian", hexes=100) as campaign:
        books, state, push = campaign.books, campaign.state, command("push", {})
    dc = push_dc(Scene(books, state), "normal").value

    def fatigued(answers: Answers) -> tuple[bool, ...]:
        answers.given.append(Waived(PUSHING.id))  # The day's HA are not yet spent.
        done = run(books, state, push, answers)
        if not isinstance(done, Done):
            raise RuntimeError(f"The push was not made: {done}")
        return tuple(map(is_fatigued, done.state.world.characters.values()))

    def ours() -> Odds:
        return exact_odds(fatigued)

    def theirs() -> Odds:
        joint = icepool.map(lambda *failed: failed, *(icepool.d(20) < dc for _ in state.world.characters))
        return {outcome: Fraction(weight, joint.denominator()) for outcome, weight in joint.items()}

    equal = ours() == theirs()
    print(f"The {len(ours())} fractions {'equal' if equal else 'DIFFER from'} icepool's")
    mine, baseline = best_of(50, ours, theirs)
    return int(not (within("Exact odds of a push", mine, baseline, 3) and equal))


if __name__ == "__main__":
    sys.exit(main())
