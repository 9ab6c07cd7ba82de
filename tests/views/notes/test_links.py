"""Where a note's links lead, for the GM and for a player."""

from dataclasses import replace

from tests.support.games.sythian import lost, on_the_plains
from wending.app.viewpoints import tv_viewpoint
from wending.content.map_keys.noted_treasure import first_untaken, marked_taken
from wending.engine.widgets.notes import Note, ToPlace, ToSheet
from wending.views.log import log_line
from wending.views.now import now
from wending.views.shapes import Handout


def card(game, title, by=None):
    return next(each for each in game.now(by).here.cards if each.title == title)


def labels(note):
    return {mention: link.place.label for mention, link in note.links.items() if isinstance(link, ToPlace)}


def test_the_gms_links_lead_to_hexes_places_people_and_maps(game):
    game.do("zone-map", name="The barrow", text="Gate - Crypt")
    game.do("new-place", name="Hut", at="0103", gm_text="They speak of Hobb, and of [[Wren]].")
    game.do("new-place", name="A mill", at="0108", gm_text="**Hobb** grinds. Wren sweeps.")
    game.do("edit-feature", feature="A mill", gm_name="The Salt Stair")
    text = "[[salt stair]] [[Hobb]] [[Wren]] [[Crypt]] [[The barrow]] [[Ash]] [[Nobody]] 0105 0909"
    game.do("new-place", name="Post", gm_text=text)
    note = card(game, "Post").secret_note
    assert note.links.pop("Ash") == ToSheet(game.id("Ash"), game.scene.group_id)
    places = {"salt stair": "0108", "Hobb": "0108", "Wren": "0108", "Crypt": "Crypt", "The barrow": "", "0105": "0105"}
    assert labels(note) == places


def test_dice_and_tables_in_the_gms_note_roll_in_secret_and_others_in_the_open(game):
    game.do("table", name="Omens", text="a crow", purpose="other")
    game.do("new-place", name="Post", text="1d6 [[Omens]] 1d0", gm_text="2d4 [[omens]]")

    def tap(note, mention, by=None):
        link, before = note.links[mention], len(game.viewpoint("Birch").log)
        return game.do(link.action, by=by, **link.args), len(game.viewpoint("Birch").log) > before

    gms, ashs = card(game, "Post"), card(game, "Post", "Ash")
    assert tap(gms.secret_note, "2d4") == ("The GM rolls 8 on 2d4.", False)
    assert tap(gms.secret_note, "omens") == ("Omens: a crow.", False)
    assert tap(gms.text_note, "1d6") == ("The GM rolls 6 on 1d6.", True)
    assert tap(ashs.text_note, "1d6", "Ash") == ("Ash rolls 6 on 1d6.", True)
    assert list(ashs.text_note.links) == ["1d6"]


def test_a_players_link_comes_with_what_they_learn_and_goes_with_undo(game):
    game.do("new-place", name="Post", text="[[Mill]], [[Hobb]], [[Birch]], 0102 and 0108.")
    without = card(game, "Post", "Ash")
    game.do("new-place", name="Mill", at="0108", text="**Hobb** waves.")
    assert card(game, "Post", "Ash") == without
    assert labels(without.text_note) == {"Birch": "0101", "0102": "0102"}
    game.do("reveal", feature="Mill")
    assert labels(card(game, "Post", "Ash").text_note) == labels(without.text_note) | {"Mill": "0108", "Hobb": "0108"}
    game.undo()
    assert card(game, "Post", "Ash") == without


def test_a_handout_has_links_on_a_phone_and_none_on_the_tv(game):
    handout = Handout("1", "", "Meet at **0102**", None)
    phone, tv = (now(replace(each, handout=handout)) for each in (game.viewpoint("Ash"), tv_viewpoint(game.campaign)))
    assert (labels(phone.handout.note), tv.handout.note) == ({"0102": "0102"}, Note(phone.handout.note.blocks))


def test_a_note_in_the_log_has_its_mentions(game):
    game.do("note", text="2d4 wolves near [[Mill]]")
    (said,) = log_line(game.viewpoint().log[-1]).said
    assert (said.secret, said.mentions) == (True, ("2d4", "Mill"))


def test_a_lost_groups_links_are_those_of_a_group_on_course(new_game):
    astray, straight = lost(new_game), on_the_plains(new_game)
    straight.do("travel", to="0503")
    for game in (astray, straight):
        game.do("new-place", name="Well", text=f"[[Well]] [[Birch]] 0503 {astray.at} 0703")
    ours, theirs = (card(game, "Well", "Ash").text_note for game in (astray, straight))
    assert (ours.blocks, labels(ours)) == (theirs.blocks, labels(theirs))
    assert labels(ours)["Well"] == labels(ours)["Birch"] == "0503" != astray.at
    assert labels(card(astray, "Well").text_note)["Well"] == astray.at


def test_treasure_under_a_bold_label_can_be_taken_once():
    notes = "**Treasure:** 40 gp, a bell"
    taken = marked_taken(notes, first_untaken(notes))
    assert (taken, first_untaken(taken)) == ("**Treasure (taken):** 40 gp, a bell", None)
