from wending.engine.rules.action import Action
from wending.engine.rules.arguments import arguments
from wending.engine.widgets.notes import ToSheet
from wending.views.log import log_page
from wending.views.search.results import MOST_HITS, search
from wending.views.search.shapes import ToCard, ToOffer, ToRule, ToTool


def hits(game, text, kind, by=None, **options):
    return [hit for each in search(game.viewpoint(by), text, **options) if each.title == kind for hit in each.hits]


def first(game, text, **options):
    return search(game.viewpoint(), text, **options)[0].hits[0]


def places(game, text, by=None):
    return [(hit.title, hit.to.place.label) for hit in hits(game, text, "Places and notes", by)]


def test_every_word_is_found_in_any_order_case_or_accent_and_names_come_first(game):
    game.do("new-place", name="Hut", at="0102", gm_text="Ötter " + "reeds " * 40 + "and the **old** MILL wheel")
    game.do("new-place", name="Otter mill", at="0105")
    assert places(game, "mill otter") == [("Otter mill", "0105"), ("Hut", "0102")]
    assert first(game, "wheel").excerpt.endswith("the old MILL wheel")
    assert places(game, " ") == []


def test_hexes_regions_zones_and_maps(game):
    game.do("brush", at=["0104"], region="Barrow Downs")
    game.do("zone-map", name="The barrow", text="Gate - Barrow hall")
    assert places(game, "0104") == [("0104, forest", "0104")]
    assert places(game, "barrow") == [("The barrow", ""), ("Barrow Downs", "0104"), ("Barrow hall", "Barrow hall")]


def test_the_log_comes_newest_first_is_cut_and_leads_to_its_page(game):
    for number in range(MOST_HITS + 1):
        game.do("note", text=f"omen {number}")
    found = search(game.viewpoint(), "omen")[-1]
    assert (found.hits[0].excerpt, len(found.hits), found.more) == (f"Note: omen {MOST_HITS}", MOST_HITS, True)
    oldest = found.hits[-1].to
    lines = {line.entry: line.text for line in log_page(game.viewpoint().log, oldest.page).lines}
    assert lines[oldest.entry] == "Note: omen 1"


def test_characters_items_reminders_tables_rules_and_tools_each_lead_somewhere(game):
    game.do("loot", text="silver idol", to="Birch")
    game.do("remind", text="The bandits burn the ferry", day=9)
    game.do("table", name="Omens", text="a white crow", purpose="other")
    group, idol, reminder = game.scene.group_id, first(game, "idol"), first(game, "bandits").to
    assert first(game, "birch").to == ToSheet(game.id("Birch"), group)
    assert (idol.where, idol.to) == ("Birch", ToCard("packs", game.world.pack(game.id("Birch"))[-1].id, group=group))
    assert (reminder.slot, reminder.section) == ("prep", "Reminders")
    for roll in (first(game, "omens").to, first(game, "white crow").to, hits(game, "roll omens", "Tables")[0].to):
        assert game.do(roll.action, **roll.args) == "Omens: a white crow."
    rule = game.books["zones"].rules[0]
    assert hits(game, rule.title, "Rules")[0].to == ToRule("zones", rule.id)
    assert first(game, "river").to == ToTool("editor", "River")


def test_a_creature_is_found_even_among_more_than_the_prep_lists(game):
    game.do("add-creatures", creatures=[{"name": f"beast {number}"} for number in range(99)] + [{"name": "zorse"}])
    to = first(game, "zorse").to
    assert to.section == "Creatures"
    assert to.id in [card.id for card in game.look("prep", to.search).cards]


def test_an_action_is_found_by_its_name_and_by_what_it_is_about(game):
    lead = first(game, "lead birch").to.offer
    game.do(lead.action, **lead.args)
    assert game.scene.group.leader == game.id("Birch")
    assert first(game, "add a note", picked="0105").to.offer.args["at"] == "0105"
    assert "Add time" in [hit.title for hit in hits(game, "", "Actions")]


def test_every_action_that_a_person_can_fill_in_is_reached_by_its_name(game):
    def is_reached(action):
        found = (hit.to for each in search(game.viewpoint(), action.name) for hit in each.hits)
        return any(isinstance(to, ToOffer) and to.offer.action.endswith(action.name) for to in found)

    actions = (each for each in game.scene.parts(Action) if each.access != "follow-up" and not each.maps)
    unreached = [each for each in actions if not is_reached(each)]
    assert [each.name for each in unreached if all(argument.shown for argument in arguments(each.args).values())] == []


def test_a_player_finds_only_what_they_know(game):
    game.do("new-place", name="Mill", text="A wheel turns.", gm_text="zanzibar")
    game.do("new-place", name="Far mill", at="0108")
    game.do("brush", at=["0101"], region="zanzibar")
    game.do("note", text="zanzibar", at="0101")
    game.do("loot", text="idol | zanzibar")
    game.do("remind", text="zanzibar", day=9)
    game.do("table", name="zanzibar", text="a crow")
    assert places(game, "mill", "Ash") == [("Mill", "0101")]
    for secret in ("zanzibar", "0108", ""):
        assert search(game.viewpoint(), secret)
        assert search(game.viewpoint("Ash"), secret) == []
