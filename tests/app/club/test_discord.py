"""What is posted to Discord, and when. The clock is the test's own, and nothing is sent anywhere."""

import pytest
from msgspec.structs import replace

from tests.support.server.discord import ADDRESS, TOKEN, WEBHOOK_ID
from wending.app.discord import turns
from wending.app.discord.post_log import post_log
from wending.app.discord.webhook import Outcome, Webhook
from wending.engine.rules.command import Denied
from wending.journal.club import HOUR, Author, Expedition, Goal, SignUp
from wending.views.posts.discord import LONGEST_DESCRIPTION, about_expedition, plain
from wending.views.posts.upcoming import Upcoming

DAY, NOON = 24 * HOUR, 1_800_000_000
WEBHOOK = Webhook.at(ADDRESS, NOON)
MILL = Expedition(id="mill", title="The mill", starts=NOON + 3 * DAY, seats=4, posted=NOON, changed=NOON)
NEW, MOVED, OFF = "A new expedition", "An expedition has a new date", "An expedition is called off"
IN_A_DAY, IN_AN_HOUR = "An expedition sets out within a day", "An expedition sets out within the hour"


@pytest.fixture
def log():
    with post_log("campaign") as log:
        yield log


def posted(log, now, *expeditions, outcome="sent", wait=0):
    """The headings of all that is sent at a moment."""
    headings = []
    for _ in range(100):
        turns.bring_up_to_date(log, [Upcoming(each, (), ()) for each in expeditions], WEBHOOK, now)
        if (post := turns.take_next(log, WEBHOOK, now)) is None:
            break
        turns.settle(log, post.key, Outcome(outcome, wait=wait), WEBHOOK, now)
        headings.append(post.message.heading)
    return headings


@pytest.mark.parametrize(
    "address",
    [
        ADDRESS.replace("https", "http"),
        ADDRESS.replace("discord.com", "discord.com.other.test"),
        ADDRESS.replace("discord.com", "discord.com@other.test"),
        ADDRESS.replace("discord.com", "other.test/discord.com"),
        ADDRESS.replace("discord.com", "discord.com:8443"),
        ADDRESS.replace("discord.com", "127.0.0.1"),
        ADDRESS.replace(WEBHOOK_ID, "\N{ARABIC-INDIC DIGIT ONE}" * 18),
        f"{ADDRESS}/../../users",
        f"{ADDRESS}?wait=false",
        f"{ADDRESS}\nHost: other.test",
        "",
    ],
)
def test_only_discords_own_address_is_read(address):
    with pytest.raises(Denied) as refused:
        Webhook.at(address, NOON)
    assert TOKEN not in str(refused.value)


def test_an_address_may_name_a_thread_or_an_older_host():
    webhook = Webhook.at(f" {ADDRESS.replace('discord', 'ptb.discordapp')}?thread_id={WEBHOOK_ID}\n", NOON)
    assert (webhook.id, webhook.token, webhook.thread) == (WEBHOOK_ID, TOKEN, WEBHOOK_ID)
    assert TOKEN not in repr(webhook)


def test_an_expedition_is_announced_and_has_two_reminders(log):
    sent = {hour: posted(log, NOON + hour * HOUR, MILL) for hour in range(80)}
    assert {hour: each for hour, each in sent.items() if each} == {0: [NEW], 48: [IN_A_DAY], 71: [IN_AN_HOUR]}


def test_a_new_date_and_calling_off_are_posted_but_no_rewording_and_no_older_copy(log):
    reworded = replace(MILL, title="The old mill", changed=NOON + 1)
    moved = replace(reworded, starts=MILL.starts + DAY, changed=NOON + 2)
    changes = (MILL, reworded, moved, MILL, replace(moved, cancelled=True, changed=NOON + 4), MILL)
    sent = [posted(log, NOON + number, each) for number, each in enumerate(changes)]
    assert sent == [[NEW], [], [MOVED], [], [OFF], []]


def test_an_older_copy_of_the_campaign_does_not_give_the_channel_an_old_date(log):
    reworded = replace(MILL, title="The old mill", changed=NOON + 1)
    changes = (MILL, replace(reworded, starts=MILL.starts + DAY, changed=NOON + 2), reworded)
    assert [posted(log, NOON + number, each) for number, each in enumerate(changes)] == [[NEW], [MOVED], []]


def test_what_is_older_than_the_webhook_has_only_the_reminders_still_to_come(log):
    older = replace(MILL, posted=NOON - DAY * 2, changed=NOON - DAY * 2, starts=NOON + 5 * HOUR)
    assert [posted(log, NOON + hour * HOUR, older) for hour in (0, 4)] == [[], [IN_AN_HOUR]]


def test_while_discord_is_down_a_post_is_tried_five_times(log):
    tried = [second for second in range(0, 4000, 10) if posted(log, NOON + second, MILL, outcome="unreached")]
    assert tried == [0, 30, 150, 750, 2550]
    assert [each.state for each in log.posts.values()] == ["failed"]


def test_a_rate_limit_holds_back_every_post(log):
    both = MILL, replace(MILL, id="ford")
    assert posted(log, NOON, *both, outcome="busy", wait=90) == [NEW]
    assert [posted(log, NOON + second, *both) for second in (89, 90)] == [[], [NEW, NEW]]


def test_an_expedition_called_off_before_it_got_through_is_never_posted(log):
    posted(log, NOON, MILL, outcome="unreached")
    assert posted(log, NOON + HOUR, replace(MILL, cancelled=True)) == []
    assert log.posts == {}


@pytest.mark.parametrize(("characters", "most"), [(1, turns.MOST_FOR_A_CHARACTER), (50, turns.MOST_FOR_PLAYERS)])
def test_players_cannot_flood_the_channel_or_hold_up_the_gms_posts(log, characters, most):
    flood = [replace(MILL, id=str(each), author=Author(str(each % characters), "Ash")) for each in range(50)]
    assert len(posted(log, NOON, *flood)) == most
    assert posted(log, NOON + 2 * HOUR, *flood, MILL) == [NEW]


def test_nobody_posts_more_than_thirty_in_an_hour(log):
    many = [replace(MILL, id=str(each)) for each in range(40)]
    assert [len(posted(log, NOON + hour * HOUR, *many)) for hour in (0, 1)] == [30, 10]


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone <@&1> <#2>", "\\@\u200beveryone \\<\\@\u200b\\&1\\> \\<\\#2\\>"),
        ("[map](https://other.test)", r"\[map\](https\://other.test)"),
        (r"**a** ||b|| `c` \*", r"\*\*a\*\* \|\|b\|\| \`c\` \\\*"),
        ("  -# small\n> quoted\u202e", r"\-\# small \> quoted"),
    ],
)
def test_a_players_words_stay_words(typed, sent):
    assert plain(typed) == sent


def test_an_expedition_has_a_local_time_and_every_field_escaped_within_the_limit():
    word = "<@1>"
    hostile = replace(MILL, title=word, goal=Goal(word), author=Author("a", word), details=f"{word}\n" + "🐺*" * 4000)
    message = about_expedition(NEW, Upcoming(hostile, [SignUp("a", word)], [SignUp("b", word)]))
    assert f"<t:{MILL.starts}:F>" in message.text
    assert (message.text.count(word), message.text.count(plain(word))) == (0, 6)
    assert LONGEST_DESCRIPTION - 5 < len(message.text.encode("utf-16-le")) / 2 <= LONGEST_DESCRIPTION


def test_the_reminders_go_though_the_announcement_never_got_through(log):
    posted(log, NOON, MILL, outcome="refused")
    assert [posted(log, NOON + hour * HOUR, MILL) for hour in (1, 48, 71)] == [[], [IN_A_DAY], [IN_AN_HOUR]]


def test_sending_again_after_a_rewording_posts_once(log):
    posted(log, NOON, MILL, outcome="unsure")
    [first] = log.posts
    turns.try_again(log, first, 1, NOON + 2)
    reworded = replace(MILL, title="The old mill", changed=NOON + 1)
    posted(log, NOON + 2, reworded, outcome="unreached")
    posted(log, NOON + 32, reworded, outcome="unreached")
    assert [*log.posts] == [first]
    assert posted(log, NOON + HOUR, reworded) == [NEW]


def test_an_old_date_cannot_be_sent_again_after_a_new_one(log):
    moved = replace(MILL, starts=MILL.starts + DAY, changed=NOON + 1)
    posted(log, NOON, MILL, outcome="unsure")
    [first] = log.posts
    assert posted(log, NOON + 1, moved) == [MOVED]
    with pytest.raises(Denied, match="later post"):
        turns.try_again(log, first, 1, NOON + 2)
    assert posted(log, NOON + 2, moved) == []
