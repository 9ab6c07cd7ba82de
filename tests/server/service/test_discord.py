"""Posting to a stand-in for Discord, from a real server."""

import logging
import shutil
from contextlib import closing
from io import BytesIO
from time import monotonic, sleep, time

import pytest
from PIL import Image

from tests.support.server.discord import ADDRESS, HANG, HANG_UP, TOKEN, WEBHOOK_ID, Discord
from tests.support.server.served import PATIENCE
from wending.app.discord import poster, webhook
from wending.app.home import home


@pytest.fixture
def discord():
    with closing(Discord()) as stand_in:
        yield stand_in


@pytest.fixture
def club(serve, file, discord):
    club = serve(file, discord_api=discord.api)
    club.ask("discord/connect", "gm", address=ADDRESS)
    return club


def settled(club):
    """The posts, oldest first, once none is waiting or on its way."""
    deadline = monotonic() + PATIENCE
    while {each["state"] for each in club.ask("discord", "gm")["posts"]} & {"waiting", "sending"}:
        assert monotonic() < deadline
        sleep(0.02)
    return club.ask("discord", "gm")["posts"][::-1]


def states(club):
    return [each["state"] for each in settled(club)]


def send_test(club, id="one"):
    return club.post("discord/post", "gm", {"kind": "test", "id": id})


def test_a_post_follows_discords_rules_and_a_double_tap_sends_one(club, discord):
    assert [send_test(club).status_code for _ in range(2)] == [200, 400]
    assert states(club) == ["sent"]
    [post] = discord.received
    assert post.path == f"/api/webhooks/{WEBHOOK_ID}/{TOKEN}?wait=true"
    assert post.agent.startswith("DiscordBot (")
    assert post.payload["allowed_mentions"] == {"parse": []}


def test_nothing_is_posted_until_a_webhook_is_pasted_and_the_token_stays_with_the_keys(serve, file, discord, caplog):
    caplog.set_level(logging.INFO, "wending")
    club = serve(file, discord_api=discord.api)
    assert (club.ask("discord", "gm")["state"], send_test(club).status_code) == ("off", 400)
    discord.answers.append((403, {"message": ADDRESS}, {}))
    replies = [club.post("discord/connect", "gm", {"address": each}) for each in (f"{ADDRESS}/slack", ADDRESS)]
    assert [each.status_code for each in replies] == [400, 200]
    send_test(club)
    replies += [settled(club), club.ask("backups/take", "gm"), club.view("gm"), club.ask("invitation", "gm")]
    assert [each for each in replies if TOKEN in getattr(each, "text", str(each))] == []
    assert "error 403" in caplog.text
    assert TOKEN not in caplog.text
    club.stop()
    written = [each for each in (file, *home().rglob("*")) if each.is_file()]
    assert [each.parent.name for each in written if TOKEN.encode() in each.read_bytes()] == ["keys"]


def test_a_recap_goes_with_its_map_and_none_of_the_gms_notes(club, discord):
    club.act("note", at="0103", text="The miller did it")
    club.act("travel", to="0103")
    [choice] = club.ask("discord", "gm")["recaps"]
    preview = club.ask("discord/preview", "gm", id=choice["value"])
    club.ask("discord/post", "gm", kind="recap", id=choice["value"])
    post = discord.next()
    assert post.text == preview["text"]
    assert "Day 1" in post.text
    assert "miller" not in post.text
    assert Image.open(BytesIO(post.picture)).format == "PNG"
    assert post.payload["embeds"][0]["image"] == {"url": "attachment://map.png"}
    assert club.post("discord/post", "gm", {"kind": "recap", "id": choice["value"]}).status_code == 400


def test_a_rate_limit_is_waited_out(club, discord):
    discord.answers.append((429, {"retry_after": 0.5}, {}))
    began = time()
    send_test(club)
    [post] = settled(club)
    assert (post["state"], post["tries"], len(discord.received)) == ("sent", 2, 2)
    assert post["at"] >= began + 0.5


def test_after_a_404_the_webhook_is_never_used_again(club, discord, serve, file):
    discord.answers.append((404, {}, {}))
    send_test(club)
    assert states(club) == ["failed"]
    club.stop()
    again = serve(file, discord_api=discord.api)
    assert again.ask("discord/connect", "gm", address=ADDRESS)["state"] == "gone"
    assert send_test(again, "two").status_code == 400
    assert again.ask("discord/connect", "gm", address=f"{ADDRESS}2")["state"] == "on"
    send_test(again, "three")
    assert states(again) == ["failed", "sent"]
    assert [f"{TOKEN}2" in each.path for each in discord.received] == [False, True]


@pytest.mark.parametrize(
    ("answer", "state"),
    [(HANG, "unsure"), (HANG_UP, "unsure"), ((502, {}, {}), "unsure"), ((307, {}, {"location": "/moved"}), "failed")],
)
def test_what_went_wrong_is_sent_again_only_by_hand_and_once(club, discord, monkeypatch, answer, state):
    discord.answers.append(answer)
    with monkeypatch.context() as patch:
        if answer == HANG:
            patch.setattr(webhook, "PATIENCE", 1)
        send_test(club)
        [post] = settled(club)
    send_test(club, "two")
    assert (states(club), len(discord.received)) == ([state, "sent"], 2)
    discord.answers.append((400, {}, {}))
    for _ in range(2):
        club.ask("discord/again", "gm", key=post["key"], tries=post["tries"])
        settled(club)
    assert len(discord.received) == 3


def test_play_goes_on_while_discord_hangs_and_neither_a_stop_nor_an_older_file_posts_again(club, discord, serve, file):
    backup = shutil.copy(file, file.with_name("Restored.wending"))
    discord.answers.append(HANG)
    send_test(club)
    discord.next()
    club.act("travel", to="0102")
    assert club.ask("discord", "gm")["posts"][0]["state"] == "sending"
    club.stop()
    for number, path in enumerate((file, backup)):
        again = serve(path, discord_api=discord.api)
        again.ask("discord/connect", "gm", address=ADDRESS)
        assert send_test(again).status_code == 400
        send_test(again, f"after {number}")
        assert states(again) == ["unsure", *["sent"] * (number + 1)]
        again.stop()
    assert len(discord.received) == 3


def test_a_players_expedition_is_posted_once_whatever_the_gm_undoes(club, discord):
    club.seat("Ash")
    starts = int(time()) + 3 * 86400
    club.act("add-time", hours=1)
    for _ in range(2):
        club.ask("board/post", "Ash", key="k" * 16, plan={"title": "@everyone", "starts": starts, "seats": 3})
    assert f"<t:{starts}:F>" in discord.next().text
    club.ask("undo", "gm", id=club.view("gm")["now"]["undo"]["act"])
    [expedition] = club.server.campaigns.served[0].campaign.board.expeditions
    club.ask("board/cancel", "Ash", id=expedition, cancelled=True)
    assert discord.next().payload["content"] == "An expedition is called off"
    assert (states(club), len(discord.received)) == (["sent", "sent"], 2)


def test_a_reminder_goes_after_a_restart_though_nobody_has_opened_the_campaign(serve, discord, monkeypatch):
    folder, starts = serve(discord_api=discord.api), int(time()) + 3 * 86400
    gm = folder.keys["gm"] = folder.ask("campaigns/new", "campaigns", starter="zones", name="Club")["key"]
    folder.ask("discord/connect", gm, address=ADDRESS)
    folder.ask("board/post", gm, key="k" * 16, plan={"title": "The mill", "starts": starts, "seats": 3})
    discord.next()
    settled(folder)
    folder.stop()
    monkeypatch.setattr(poster, "time", lambda: starts - 600)
    serve(discord_api=discord.api)
    assert discord.next().payload["content"] == "An expedition sets out within the hour"
