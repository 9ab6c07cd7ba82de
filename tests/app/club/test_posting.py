import pytest
from icalendar import Calendar

from tests.support.games.board import NOW
from wending.app.club import expeditions
from wending.app.club.posting import DAY, MOST_A_DAY
from wending.content.living.leads.lead import leads_of
from wending.engine.knowledge.home import known_at_home
from wending.engine.model.feature import Place
from wending.engine.rules.command import Denied
from wending.journal.club import HOUR
from wending.views.club.calendar_file import calendar_file
from wending.views.club.goals import GoalPick, goal_choices


def at(club, label):
    return GoalPick(Place(next(iter(club.game.world.maps)), label))


def test_a_retry_posts_once_and_another_player_s_key_is_their_own(club):
    for by in ("Ash", "Ash", "Birch"):
        club.post(by=by, key="one")
    assert sorted((each.author.name, each.sequence) for each in club.campaign.board.expeditions.values()) == [
        ("Ash", 0),
        ("Birch", 0),
    ]


def test_a_goal_is_worded_from_what_is_known_at_home_even_by_the_gm(club):
    club.post(goal=at(club, "0106"))
    club.sign_up("Ash")
    game = club.form()
    game.do("place", to="0106")
    club.post("While out", goal=at(club, "0106"))
    game.do("add-time", days=1)
    game.do("place", to="0101")
    club.post("Afterwards", goal=at(club, "0106"))
    assert [club.shown(title, "Dock").goal.words for title in ("Mine", "While out", "Afterwards")] == [
        "Unknown land (0106)",
        "Unknown land (0106)",
        "Cairn (0106)",
    ]


def test_a_player_who_is_out_sees_nothing_of_the_map_at_home(club):
    club.post()
    club.sign_up("Ash")
    club.form().do("place", to="0106")
    seats = club.poster("Ash"), club.poster("Ash", "Dock")
    maps = [goal_choices(each.known_for_goals(club.campaign.state)).map for each in seats]
    assert [each is not None for each in maps] == [False, True]
    with pytest.raises(Denied, match="not a place"):
        club.post("From afar", by="Ash", goal=at(club, "0101"))


def test_an_edit_keeps_the_goal_unless_it_picks_another_or_none(club):
    club.post(goal=at(club, "0101"))
    club.edit(seats=3)
    assert club.shown().goal.words == "Hythe (0101)"
    club.edit(goal=GoalPick())
    assert club.shown().goal is None


def test_a_lead_can_be_a_goal_only_once_it_is_heard_at_home(club):
    club.post()
    club.sign_up("Ash")
    game = club.form()
    game.do("place", to="0103")
    game.do("add-lead", text="A bell rings under the *hill*.", at="0105")
    (id,) = leads_of(game.world)
    game.do("tell-lead", lead=id)
    with pytest.raises(Denied, match="not been heard at home"):
        club.post("Bell", goal=GoalPick(lead=id))
    game.do("place", to="0101")
    assert [each.value for each in goal_choices(known_at_home(club.campaign.state)).leads] == [id]
    club.post("Bell", goal=GoalPick(lead=id))
    goal = club.shown("Bell").goal
    assert (goal.words, goal.place.label) == ("A bell rings under the hill.", "0105")
    club.post("Tapped", goal=GoalPick(goal.place))
    assert club.shown("Tapped").goal == goal


@pytest.mark.parametrize(
    ("plan", "field"),
    [
        ({"title": " \x07 "}, "title"),
        ({"title": "x" * 81}, "title"),
        ({"details": "x" * 1001}, "details"),
        ({"starts": NOW - DAY}, "starts"),
        ({"starts": 10**30}, "starts"),
        ({"seats": 0}, "seats"),
        ({"seats": 21}, "seats"),
        ({"hours": 25}, "hours"),
        ({"goal": GoalPick(Place("no map", "0101"))}, "goal"),
        ({"goal": GoalPick(lead="no lead")}, "goal"),
    ],
)
def test_a_plan_past_a_limit_is_refused_and_names_its_field(club, plan, field):
    with pytest.raises(Denied) as denied:
        club.post(**plan)
    assert (denied.value.refusal.argument, club.campaign.board.expeditions) == (field, {})


def test_a_player_has_only_so_many_to_come_and_so_many_posts_a_day(club):
    for number in range(MOST_A_DAY):
        club.post(str(number), by="Ash")
        if number < MOST_A_DAY - expeditions.MOST_COMING_OF_A_PLAYER:
            club.cancel(str(number), by="Ash")
    with pytest.raises(Denied, match="a day"):
        club.post(by="Ash")
    with pytest.raises(Denied, match="still to come"):
        club.cancel("0", by="Ash", cancelled=False)
    club.post(by="Birch")
    club.now += 2 * DAY
    club.post("Later", by="Ash", starts=club.now)
    assert [each.title for each in club.board().coming] == ["Later"]


def test_only_its_poster_or_a_gm_changes_an_expedition_and_a_player_not_for_ever(club):
    club.post(by="Ash")
    with pytest.raises(Denied, match="Only a GM"):
        club.cancel(by="Birch")
    for number in range(expeditions.MOST_EDITS):
        club.edit(by="Ash", details=str(number))
    with pytest.raises(Denied, match="at most 20 times"):
        club.edit(by="Ash")
    club.cancel(by="Ash")
    assert [club.shown(by=by).can_edit for by in (None, "Ash", "Birch")] == [True, True, False]


def test_past_expeditions_leave_the_top_and_come_in_pages(club):
    for day in range(1, 11):
        club.post(f"Day {day}", starts=NOW + day * DAY)
    club.now += 9 * DAY + 4 * HOUR
    board = club.board("Ash", page=1)
    assert ([each.title for each in (*board.coming, *board.past)], board.pages) == (["Day 10", "Day 1"], 2)
    with pytest.raises(Denied, match="passed"):
        club.sign_up("Ash", title="Day 9")


def test_a_calendar_event_keeps_its_uid_and_counts_changes_to_the_plan_alone(club):
    def event():
        content = calendar_file("Test", club.campaign.board.expeditions.values())
        (found,) = Calendar.from_ical(content).walk("VEVENT")
        return found["uid"], found["sequence"], found["status"], found["dtstart"].to_ical(), found["dtend"].to_ical()

    club.post()
    club.sign_up("Ash")
    uid, *first = event()
    club.edit(starts=NOW + 2 * DAY, hours=3)
    club.cancel()
    assert first == [0, "CONFIRMED", b"20270116T080000Z", b"20270116T120000Z"]
    assert event() == (uid, 2, "CANCELLED", b"20270117T080000Z", b"20270117T110000Z")


def test_players_words_stay_words_in_the_calendar_file(club):
    club.post("A; b, c\r\nEND:VEVENT", details="é" * 200 + "\x00\rEND:VEVENT\u2028BEGIN:VALARM\nC:\\maps")
    content = calendar_file("Test", club.campaign.board.expeditions.values())
    _, event = Calendar.from_ical(content).walk()
    assert event["summary"] == "A; b, c END:VEVENT"
    assert event["description"].splitlines()[-4:] == ["é" * 200, "END:VEVENT", "BEGIN:VALARM", "C:\\maps"]
    assert max(map(len, content.split(b"\r\n"))) <= 75
