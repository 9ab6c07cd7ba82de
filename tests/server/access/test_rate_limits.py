"""One slow or flooding phone does not hold up the table."""

import asyncio
import json

import pytest

from tests.support.server.served import PATIENCE, close_code
from wending.engine.rules.arguments import LONGEST_TEXT
from wending.server import live, rate_limits
from wending.server.codes import MOST_PAIRINGS, PAIRING_SECONDS
from wending.server.rate_limits import (
    MOST_AT_WORK,
    MOST_IN_PROGRESS,
    ROUTE_TIME,
    USUAL_RATE,
    WORKING_TIME,
    Rate,
    RateLimiter,
    TooFast,
)


class Clock:
    seconds = 0.0

    def __call__(self):
        return self.seconds


async def nothing():
    return b""


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


def test_a_flooding_seat_is_told_to_wait_and_nobody_else_is(seated, monkeypatch):
    monkeypatch.setattr(rate_limits, "USUAL_RATE", Rate(5, 0))
    page = {"page": 0}
    replies = [seated.post("log", "Ash", page) for _ in range(6)]
    assert [reply.status_code for reply in replies] == [200] * 5 + [429]
    assert replies[-1].headers["retry-after"] == "1"
    assert "Wait a moment" in replies[-1].json()["reason"]
    assert {seated.post("log", who, page).status_code for who in ["Birch"] + ["gm"] * 6} == {200}
    assert seated.post("lobby", "Ash").status_code == 200


def test_fifty_phones_at_one_address_join_watch_and_look_without_meeting_a_limit(served):
    for number in range(50):
        served.ask("lobby", "join")
        served.keys[number] = served.ask("sit", "join", key=f"{number:016}", name=f"Player {number}")["key"]
    phones = [served.watch(served.keys[number]) for number in range(50)]
    served.act("travel", to="0102")
    for number, phone in enumerate(phones):
        phone.catch_up()
        assert phone.view["now"]["group"]["place"] == "0102"
        served.ask("look", served.keys[number], slot="place", target="0102")


def test_a_tv_that_is_panned_for_a_minute_meets_no_limit():
    async def pan():
        limiter = RateLimiter(clock := Clock())
        for tiles in [600] + [150] * 60:
            for _ in range(tiles):
                await limiter.serve("/api/tile", nothing, nothing)
            clock.seconds += 1
        with pytest.raises(TooFast):
            await asyncio.gather(*(limiter.serve("/api/tile", nothing, nothing) for _ in range(MOST_IN_PROGRESS + 1)))

    asyncio.run(pan())


def test_a_key_has_few_requests_at_work_and_those_that_end_make_room():
    async def flood():
        limiter, at_work, may_end = RateLimiter(Clock()), [], asyncio.Event()

        async def forecast():
            at_work.append(None)
            await may_end.wait()

        tasks = [
            asyncio.create_task(limiter.serve("/api/forecast", nothing, forecast)) for _ in range(MOST_IN_PROGRESS)
        ]
        await settle()
        assert len(at_work) == MOST_AT_WORK
        with pytest.raises(TooFast):
            await limiter.serve("/api/act", nothing, nothing)
        may_end.set()
        await asyncio.gather(*tasks)
        await limiter.serve("/api/act", nothing, nothing)

    asyncio.run(flood())


@pytest.mark.parametrize(("elsewhere", "allowed"), [(False, WORKING_TIME), (True, ROUTE_TIME)])
def test_dear_work_waits_until_its_time_is_repaid(monkeypatch, elsewhere, allowed):
    clock, cost, count, give_way = Clock(), 1, 200, asyncio.sleep

    async def sleep(seconds):
        clock.seconds += seconds + 1e-9

    async def work():
        if elsewhere:
            asyncio.get_running_loop().call_soon(setattr, clock, "seconds", clock.seconds + cost)
            await give_way(0)
        else:
            clock.seconds += cost

    async def flood():
        limiter = RateLimiter(clock)
        for _ in range(count):
            await limiter.serve("/api/preview", nothing, work)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    asyncio.run(flood())
    assert count * cost / clock.seconds == pytest.approx(allowed.each_second, rel=0.1)


def test_a_long_recap_does_not_hold_up_the_same_phones_next_act():
    clock = Clock()

    async def recap():
        asyncio.get_running_loop().call_soon(setattr, clock, "seconds", 100)
        await asyncio.sleep(0)

    async def ask_twice():
        limiter = RateLimiter(clock)
        await limiter.serve("/api/recap", nothing, recap)
        second = asyncio.create_task(limiter.serve("/api/act", nothing, nothing))
        await settle()
        assert second.done()

    asyncio.run(ask_twice())


def test_a_request_that_never_arrives_is_given_up_and_blocks_no_other(seated, monkeypatch):
    monkeypatch.setattr(rate_limits, "BODY_SECONDS", 0.2)
    stalled = [seated.begin("log", "Ash", length=100) for _ in range(MOST_AT_WORK)]
    assert [each.recv(1000)[:12] for each in stalled] == [b"HTTP/1.1 408"] * MOST_AT_WORK
    monkeypatch.setattr(rate_limits, "BODY_SECONDS", 2 * PATIENCE)
    for _ in range(MOST_AT_WORK):
        seated.begin("log", "Ash", length=100)
    seated.ask("log", "Ash", page=0)


def test_a_key_has_only_so_many_sockets(seated, monkeypatch):
    monkeypatch.setattr(live, "MOST_SOCKETS", 2)
    first, _ = seated.watch("Ash"), seated.watch("Ash")
    third = seated.socket()
    third.send(json.dumps({"key": seated.keys["Ash"]}))
    assert close_code(third) == live.TOO_FAST
    assert first.catch_up() == seated.watch("Birch").catch_up() == []


def test_a_socket_that_chatters_or_says_too_much_is_closed(seated, monkeypatch):
    monkeypatch.setattr(live, "USUAL_RATE", Rate(5, 0))
    chatty, wordy = seated.watch("Ash").socket, seated.watch("Birch").socket
    for _ in range(6):
        chatty.send("ping")
    wordy.send("a" * (live.LARGEST_MESSAGE + 1))
    assert (close_code(chatty), close_code(wordy)) == (live.TOO_FAST, 1009)


def test_a_socket_that_never_reads_holds_up_nobody_and_is_dropped(seated, monkeypatch):
    monkeypatch.setattr(live, "STALLED_SECONDS", 0.05)
    deaf = seated.socket(compression=None, max_queue=1)
    deaf.send(json.dumps({"key": seated.keys["Ash"]}))
    deaf.recv(PATIENCE)
    other, ash = seated.watch("Birch"), seated.id("Ash")
    for number in range(2000):
        seated.ask("show", "gm", key=str(number), text="🐉" * LONGEST_TEXT, characters=[ash])
        if not seated.ask("invitation", "gm")["seats"][0]["connected"]:
            break
    else:
        pytest.fail("It was never dropped.")
    seated.act("travel", to="0102")
    assert other.catch_up()
    close_code(deaf)


def test_one_device_cannot_push_out_the_code_on_a_tv():
    assert USUAL_RATE.at_first + USUAL_RATE.each_second * PAIRING_SECONDS < MOST_PAIRINGS
