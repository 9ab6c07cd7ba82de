"""The tests themselves. Plays are seeded from 0 upward, so they are the same on every run."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import ClassVar

from wending.conformance.promises import (
    amending,
    at_home,
    displays,
    durability,
    interruptions,
    previews,
    rerun,
    split_groups,
    sums,
    twins,
    updates,
)
from wending.conformance.spec import Spec, expect

SPARE_PLAYS = 60
"""The most extra plays tried while something needed is unmet, so a new action cannot fail the suite by chance."""

Promise = Callable[[Spec, int], Iterable[str]]
"""Plays the game of one seed, raising `Broken` if it must, and gives the name of each thing that it met."""


def holds(promise: Promise, spec: Spec, *needed: str) -> None:
    """Try a promise on several plays. It has not been kept unless they met all that is `needed` to test it."""
    met: set[str] = set()
    for seed in range(spec.plays + SPARE_PLAYS):
        if seed < spec.plays or not met.issuperset(needed):
            met.update(promise(spec, seed))
    missing = [each for each in needed if each not in met]
    expect(not missing, f"Play never met {', '.join(missing)}. Enrich the spec's script.")


class Suite:
    """The tests that every rulebook must pass.

    Subclass it at the top level of a test file, with a name that pytest collects, and give it a `spec`.
    """

    spec: ClassVar[Spec]

    def test_play_reaches_moves_rolls_and_questions(self) -> None:
        needed = "a player's move", "the GM's move", "a roll", "a player's answer", "the GM's answer"
        holds(sums.play_reaches, self.spec, *needed, "a second group's act")

    def test_reruns_agree_under_different_hash_seeds(self) -> None:
        rerun.reruns_agree(type(self))

    def test_a_restart_at_any_question_changes_nothing(self) -> None:
        holds(durability.restarts_change_nothing, self.spec, "a restart at a question")

    def test_undo_and_redo_restore_world_knowledge_and_views(self) -> None:
        holds(durability.undo_restores, self.spec, "an undo")

    def test_amending_equals_having_played_it_that_way(self) -> None:
        few = replace(self.spec, plays=min(self.spec.plays, 2))
        holds(amending.play_runs_again_alike, few, "a play run again")
        holds(amending.amending_is_replaying, few, *amending.KINDS)

    def test_updates_add_up_to_a_fresh_load(self) -> None:
        holds(updates.updates_equal_a_fresh_load, self.spec, *updates.NEEDED)

    def test_every_number_cites_a_rule(self) -> None:
        holds(sums.numbers_cite_rules, self.spec, "priced time")

    def test_no_rule_reads_a_widget(self) -> None:
        few = replace(self.spec, plays=min(self.spec.plays, 2))
        holds(displays.rules_read_no_widgets, few, "a repeated act")

    def test_an_offer_is_refused_only_if_it_says_why(self) -> None:
        holds(sums.offers_are_honest, self.spec, "an unavailable offer", "an offer that was tried")

    def test_a_preview_with_no_surprise_comes_true(self) -> None:
        holds(previews.previews_come_true, self.spec, "a previewed move", "a preview held against play")

    def test_an_interrupted_act_taken_up_again_ends_as_it_would_have(self) -> None:
        few = replace(self.spec, plays=min(self.spec.plays, 2))
        holds(interruptions.interrupted_acts_end_alike, few, interruptions.TAKEN_UP)

    def test_odds_sum_to_one_and_match_samples(self) -> None:
        holds(previews.odds_match_samples, self.spec, "a roll")
        previews.calculators_match_samples(self.spec)

    def test_each_twin_makes_a_difference(self) -> None:
        twins.twins_differ(self.spec)

    def test_twin_worlds_send_players_the_same_bytes(self) -> None:
        secret = ["a secret act"] if any(twin.midway for twin in self.spec.twins) else []
        needed = "a player's act", "a player's refusal", "a player's route", "a player's link"
        holds(twins.twins_look_alike, self.spec, *needed, *secret)
        twins.set_piece_looks_alike(self.spec)

    def test_amendments_send_twin_worlds_the_same_bytes(self) -> None:
        secret = ["a secret amendment"] if any(twin.midway for twin in self.spec.twins) else []
        holds(amending.amended_twins_look_alike, self.spec, "an amendment in twin worlds", *secret)

    def test_home_knows_only_what_has_been_brought_there(self) -> None:
        if at_home.starts_overland(self.spec):
            holds(at_home.home_knows_only_what_is_brought, replace(self.spec, plays=1, moves=12))

    def test_one_part_of_a_split_group_learns_nothing_of_the_other(self) -> None:
        holds(split_groups.parts_learn_nothing_of_each_other, replace(self.spec, plays=2), "a move apart")
