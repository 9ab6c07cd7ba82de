"""A move at one table of a large club, with most of its members' phones open at home, against that table alone."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from websockets.sync.client import ClientConnection

from benchmarks.move import ROUNDS, USUAL, Phones
from benchmarks.support.country import HOME, NAMES, campaign_at
from benchmarks.support.measure import within
from benchmarks.support.serving import wending
from wending.app.campaign import Campaign
from wending.app.club.posting import DAY
from wending.app.files import command
from wending.journal.club import Author, Expedition, Report, SignUp
from wending.maps.hex.grid import label_of

AT_THE_TABLE, CHARACTERS, GROUPS, PHONES_AT_HOME = 4, 60, 12, 50
IN_EACH_OTHER_GROUP = 2
EXPEDITIONS = 500
TOWN = label_of((1, 1))


def _found_the_club(campaign: Campaign) -> list[str]:
    """Send out the other groups, and have everyone else come home and pin something. Gives the names of those."""
    table = next(iter(campaign.state.world.groups))

    def play(name: str, members: list[str], *steps: tuple[str, dict[str, str]]) -> None:
        group = campaign.act(command("new-group", {"name": name}, None, table))[-1].group
        joining = (("add-character", {"name": each}) for each in members)
        campaign.act(*(command(action, args, None, group) for action, args in (*joining, *steps)))

    names = (f"Member {number}" for number in range(AT_THE_TABLE, CHARACTERS))
    for number in range(1, GROUPS):
        play(f"Group {number}", [*islice(names, IN_EACH_OTHER_GROUP)], ("place", {"to": label_of((3 * number, 12))}))
    at_home = list(names)
    for start in range(0, len(at_home), 6):
        play("Back", at_home[start : start + 6], ("disband", {}))
    waiting = [each for each in campaign.state.world.characters.values() if each.fate == "home"]
    campaign.act(*(command("pin", {"at": label_of(HOME), "text": each.name}, each.id) for each in waiting))
    _fill_the_board(campaign, [Author(each.id, each.name) for each in waiting])
    return at_home


def _fill_the_board(campaign: Campaign, members: list[Author]) -> None:
    """Post a few years' worth of expeditions, each with its sign-ups and a report."""
    for number, author in enumerate(islice(cycle(members), EXPEDITIONS)):
        id, when = str(number), number * 2 * DAY
        sign_ups = tuple(SignUp(each.character, each.name) for each in members[:6])
        campaign.board.save_expedition(
            Expedition(id=id, title=id, starts=when, seats=4, sign_ups=sign_ups, posted=when, changed=when)
        )
        text = "We went north, and it rained. " * 100
        campaign.board.save_report(Report(id=id, title=id, text=text, author=author, posted=when, changed=when))


@contextmanager
def table_at(path: Path, *, in_a_club: bool) -> Iterator[tuple[Phones, list[ClientConnection]]]:
    """The phones at a table, and the sockets of those at home."""
    with campaign_at(path, "zones", hexes=USUAL, known=USUAL, players=AT_THE_TABLE) as campaign:
        campaign.act(command("lead", {"who": NAMES[0]}))
        campaign.act(command("new-place", {"name": "Hythe", "at": TOWN, "settlement": True}))
        campaign.act(command("home", {"feature": "Hythe"}))
        at_home = _found_the_club(campaign) if in_a_club else []
        ids = {each.name: each.id for each in campaign.state.world.characters.values()}
    with wending(path) as served:
        seats = {name: served.seat(ids[name]) for name in (*NAMES[:AT_THE_TABLE], *at_home)}
        watching = [served.watch(seats[name]) for name in islice(cycle(at_home), PHONES_AT_HOME)]
        yield Phones(served, [seats[name] for name in NAMES[:AT_THE_TABLE]]), watching


def _has_heard(phone: ClientConnection) -> bool:
    try:
        return bool(phone.recv(0))
    except TimeoutError:
        return False


def _cpu_seconds(phones: Phones) -> float:
    return float(sum(psutil.Process(phones.served.pid).cpu_times()[:2]))


def main() -> int:
    with TemporaryDirectory() as name, ExitStack() as stack:
        alone, _ = stack.enter_context(table_at(Path(name, "alone"), in_a_club=False))
        club, at_home = stack.enter_context(table_at(Path(name, "club"), in_a_club=True))
        tables = club, alone
        for phones in tables:
            phones.move()
        began = [*map(_cpu_seconds, tables)]
        waits = [[phones.move() for phones in tables] for _ in range(ROUNDS)]
        worked = [(_cpu_seconds(phones) - start) / ROUNDS for phones, start in zip(tables, began, strict=True)]
        if any(map(_has_heard, at_home)):
            raise RuntimeError("A phone at home was sent something")
    in_the_club, by_itself = map(min, zip(*waits, strict=True))
    held = within("A move in a club", in_the_club, by_itself, 1.5)
    # Phones at home are seen to after the table's, so the wait alone would not show their work growing.
    held &= within("The server's CPU time for it and its Undo", worked[0], worked[1], 2)
    return int(not held)


if __name__ == "__main__":
    sys.exit(main())
