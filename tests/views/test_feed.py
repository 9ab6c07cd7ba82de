from wending.app.viewpoints import tv_viewpoint
from wending.conformance.screen import SimulatedScreen, fresh_load
from wending.views.feed import Feed
from wending.views.log import PAGE


def watching(game, by):
    """Gives a function that takes this viewer's next update."""
    feed = Feed()
    feed.update(game.viewpoint(by))
    return lambda: feed.update(game.viewpoint(by))


def test_secrets_and_other_peoples_questions_send_a_player_nothing(game):
    update = watching(game, "Ash")
    game.do("note", text="Wolves.", at="0101")
    game.do("brush", at=["0105"], terrain="swamp")
    game.send("roll", who=["Birch"])
    assert update() is None
    game.answer(7, by="Birch")
    sent = update()
    assert (sent.version, [line.entry for line in sent.log[0].lines]) == (2, [1, 2, 3])


def test_only_the_parts_that_changed_are_sent(game):
    update = watching(game, "Ash")
    game.do("rest", hours=1)
    sent = update()
    assert (sent.fresh, sent.map, sent.chunks, sent.markers, sent.now.group.time) == (False, None, [], None, "09:00")


def test_undo_takes_back_pages_of_the_log_that_were_never_sent(game):
    for _ in range(2 * PAGE):
        game.do("add-time", minutes=1)
    screen = SimulatedScreen()
    assert len(screen.show(game.viewpoint("Ash"))["log"]) == 3
    for _ in range(2 * PAGE):
        game.undo()
        assert screen.show(game.viewpoint("Ash")) == fresh_load(game.viewpoint("Ash"))


def test_a_terrain_that_is_drawn_anew_is_sent_again(game):
    update = watching(game, "Ash")
    game.do("terrain", name="plains", look="desert")
    assert {each.label: each.look for each in update().chunks[0].hexes}["0102"] == "desert"


def test_a_player_is_sent_no_region_and_a_hex_stays_as_last_seen(game):
    game.do("brush", at=["0101"], region="Wolfmoor")
    game.do("travel", to="0104")
    game.do("brush", at=["0101"], terrain="swamp")
    assert (game.look("place", "0101", "Ash").title, game.look("place", "0101").title) == (
        "0101, plains",
        "0101, swamp",
    )
    assert "Wolfmoor" not in game.sent("Ash")


def test_a_hex_that_is_unseen_and_one_that_is_missing_look_alike(game):
    unseen, missing = (repr(game.look("place", label, "Ash")).replace(label, "") for label in ("0107", "0909"))
    assert unseen == missing


def test_the_tv_shows_what_the_group_knows_and_offers_nothing(game):
    game.do("travel", to="0103")
    tv, phone = fresh_load(tv_viewpoint(game.campaign)), fresh_load(game.viewpoint("Ash"))
    assert tv["chunks"] == phone["chunks"]
    assert (tv["now"].status.offers, tv["now"].here.offers, tv["now"].behind) == ([], [], None)
