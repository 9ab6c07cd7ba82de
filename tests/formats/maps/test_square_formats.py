"""What holds for every format of square map."""

import json
from random import Random

import pytest

from tests.support.files.dungeons import barrow, cellar
from tests.support.files.maps import read_map
from wending.formats.imported import Unreadable
from wending.maps.square.map import GRAIN, square_of

each_format = pytest.mark.parametrize("content", [cellar(image="AAAA"), barrow(6)], ids=["battle map", "dungeon"])
ODDITIES = [None, True, 0, -1, 0.5, 3, 14, 1e-300, 1e308, 10**40, "", "nan", "7", "é", "\ud800", [], [[]], {}, {"x": 1}]


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


def damaged(content, random):
    tree = json.loads(content)
    for _ in range(random.randint(1, 2)):
        holder, key = random.choice(list(slots(tree)))
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = json.loads(json.dumps(random.choice(ODDITIES)))
    text = bytearray(json.dumps(tree).encode())
    if random.random() < 0.2:
        at = random.randrange(len(text))
        text[at : at + random.choice([0, 1, 999])] = random.choice([b"", b"\xff", b'"', b"[" * 5000])
    return bytes(text)


@each_format
def test_a_damaged_file_gives_a_sound_map_or_a_refusal(content):
    random, outcomes = Random(1), set()
    for _ in range(700):
        try:
            draft = read_map(damaged(content, random), "map").draft
        except Unreadable:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        floor = dict(draft.squares)
        assert all(square_of(each.at) in floor for each in draft.features)
        for wall in (*draft.walls, *(line for each in draft.features for line in each.lines)):
            assert (wall.x1, wall.y1) != (wall.x2, wall.y2)
            assert all(end * GRAIN % 1 == 0 for end in (wall.x1, wall.y1, wall.x2, wall.y2))
    assert outcomes == {"read", "refused"}


@each_format
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_s_habits_change_nothing(content, encoding):
    saved = json.dumps(json.loads(content), indent=2).replace("\n", "\r\n").encode(encoding)
    assert read_map(saved, "map.txt") == read_map(content, "map.json")
