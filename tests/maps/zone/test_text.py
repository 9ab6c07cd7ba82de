from random import Random

import pytest

from wending.maps.zone.map import Link, Zone
from wending.maps.zone.text import LONGEST_LINE, LONGEST_TEXT, MOST_ZONES, BadZones, read_zones

RUN = [Zone("Gate"), Zone("Hall"), Zone("Crypt")], [Link("Gate", "Hall"), Link("Hall", "Crypt")]


@pytest.mark.parametrize(
    "text",
    [
        "Gate - Hall - Crypt",
        "  Gate\t-\tHall\xa0–  Crypt  \r\n",
        "Gate—Hall--Crypt",
        "Gate <-> Hall↔Crypt.",
        "- Gate - Hall,\n• HALL - Crypt;",
        "1. Gate - Hall\n2) hall - Crypt",
        "# The crypt\n---\n```\n\ufeffGate - Hall # the way in\n\nHall\u200b - Crypt\n```",
        "Gate - Hall - Crypt\nCrypt - Hall\nGate",
    ],
)
def test_a_run_is_read_however_it_is_typed(text):
    assert read_zones(text) == RUN


@pytest.mark.parametrize(
    ("joins", "link"),
    [
        ([" -door- ", "-door-", " - Door - ", " --door-- "], Link("A", "B", "door")),
        ([" -locked- ", " - locked door - ", " -door, locked- "], Link("A", "B", "locked")),
        ([" -secret-> ", "-secret→", " -one-way secret door- "], Link("A", "B", "secret", one_way=True)),
        ([" -> ", "->", " > ", " → ", " --> ", " -one way- "], Link("A", "B", one_way=True)),
        ([" <- ", "←", " < ", " <-open- "], Link("B", "A", one_way=True)),
        ([" -soundproof locked- "], Link("A", "B", "locked", soundproof=True)),
    ],
)
def test_a_join_says_what_the_link_is(joins, link):
    assert [read_zones(f"A{join}B")[1] for join in joins] == [[link]] * len(joins)


@pytest.mark.parametrize(
    "name", ["Half-way house", "Trap-door", "Level -1", "Room #3", "Secret garden", "Pit (deep)", "東京"]
)
def test_a_name_is_kept_as_typed(name):
    assert [zone.name for zone in read_zones(f"Gate - {name} - Crypt")[0]] == ["Gate", name, "Crypt"]


def test_light_is_said_once_anywhere():
    zones, _ = read_zones("Café - Hall(DIM)\ncafe\u0301 ( dark )\nHall")
    assert zones == [Zone("Café", "dark"), Zone("Hall", "dim")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing\n", "no zones"),
        ("Gate\n\nGate - Hall -", "Line 3: a join needs a name"),
        ("Gate - - Hall", "needs a name"),
        ("Gate -Hall", "half a join"),
        ("Gate -door Hall - Crypt", "half a join"),
        ("Gate => Hall", "half a join"),
        ("Gate-Hall", "space on each side"),
        ("gate-hall-crypt", "space on each side"),
        ("Gate -lokced- Hall", "cannot be “lokced”"),
        ("Gate -secret locked- Hall", "both locked and secret"),
        ("Gate - Vault (secret)", "go in the join"),
        ("Gate - gate", "joined to itself"),
        ("Gate - Hall\nHall -door- Gate", "Line 2: .* already joined"),
        ("Gate -> Hall\nHall -> Gate", "already joined"),
        ("Gate (lit)\nGate (dark)", "already lit"),
        ("\x1b[31mGate - Hall", "control character"),
        ("Gate - Crypt (dark) Well", "“Well” comes after it"),
        ("x" * 61, "at most 60"),
        ("x" * (LONGEST_LINE + 1), "longer than 5,000"),
        ("\n" * (LONGEST_TEXT + 1), "limit of 300,000"),
        ("\n".join(map(str, range(MOST_ZONES + 1))), "at most 500 zones"),
        ("\n".join(f"a{a} - b{b}" for a in range(50) for b in range(41)), "2,000 links"),
    ],
    ids=lambda text: repr(text[:24]),
)
def test_a_slip_is_named(text, cause):
    with pytest.raises(BadZones, match=cause):
        read_zones(text)


def test_the_limits_can_be_reached():
    zones, _ = read_zones("\n".join(f"{number:x>60}" for number in range(MOST_ZONES)))
    assert len(zones) == MOST_ZONES


def test_any_map_that_is_written_out_reads_back():
    random = Random(1)
    for _ in range(200):
        names = random.sample(
            ["Gate", "Well room", "Half-way", "Door 2", "Ünder", "7", "Open pit"], random.randint(2, 7)
        )
        links = [
            Link(
                random.choice(names[:at]),
                name,
                random.choice(["open", "door", "locked", "secret"]),
                *(random.random() < 0.3 for _ in "ab"),
            )
            for at, name in enumerate(names[1:], 1)
        ]
        dash = random.choice(["-", "–", "—", "--"])
        lines = (f"{e.a} {dash}{e.kind}{' soundproof' * e.soundproof}{dash}{'>' * e.one_way} {e.b}" for e in links)
        assert read_zones("\n".join(lines)) == ([Zone(name) for name in names], links)


def test_any_text_gives_a_sound_map_or_a_refusal():
    random, outcomes = Random(2), set()
    scraps = [
        *"AB  -–—<>→#(),.\n",
        " - ",
        " - ",
        "door",
        "one way",
        "(dark)",
        "\u017fecret",
        "(lİt)",
        "-" * 2000,
        "door " * 400,
    ]
    for _ in range(3000):
        try:
            zones, links = read_zones("".join(random.choices(scraps, k=random.randint(1, 9))))
        except BadZones:
            outcomes.add("refused")
            continue
        outcomes.add("linked" if links else "read")
        names = {zone.name for zone in zones}
        assert all(name == name.strip() != "" for name in names)
        assert all(link.a != link.b and {link.a, link.b} <= names for link in links)
    assert outcomes == {"read", "linked", "refused"}
