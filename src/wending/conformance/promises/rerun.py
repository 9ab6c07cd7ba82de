"""The same play in fresh processes. Each runs `main`, which prints a digest of every move."""

import os
import runpy
import subprocess
import sys
from hashlib import sha256
from inspect import getfile

from msgspec import json

from wending.conformance.play import Play
from wending.conformance.screen import fresh_load
from wending.conformance.spec import Spec, expect, expect_same
from wending.conformance.suite_game import suite_game

HASH_SEEDS = ("1", "2")


def reruns_agree(suite: type) -> None:
    """Check that a suite's plays go the same way in two processes with different hash seeds.

    `suite` is a class at the top level of its file, where each process finds its `spec`.
    """
    line = [sys.executable, "-c", f"import {__name__} as it; it.main()", getfile(suite), suite.__name__]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    runs = [
        subprocess.run(
            line, env=environment | {"PYTHONHASHSEED": seed}, capture_output=True, encoding="utf-8", check=False
        )
        for seed in HASH_SEEDS
    ]
    for run in runs:
        expect(run.returncode == 0 and run.stdout, f"The play did not run:\n{run.stderr}")
    expect_same(runs[0].stdout, runs[1].stdout, "The same play goes differently under another hash seed")


def _print_digests(spec: Spec) -> None:
    for seed in range(2):
        with suite_game(spec) as game:
            play = Play(game, seed)
            for move in play:
                reply, view = game.play(move), fresh_load(game.viewpoint(play.anyone()))
                digest = sha256(json.encode((move, reply, game.made, game.campaign.waiting, view))).hexdigest()
                print(*(entry.command.action for entry in game.made), digest[:12])


def main() -> None:
    _print_digests(runpy.run_path(sys.argv[1])[sys.argv[2]].spec)
