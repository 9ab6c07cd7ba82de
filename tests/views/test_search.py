from wending.views.search import MOST_HITS, search


def places(game, text, by=None):
    return [(hit.title, hit.place.label) for hit in search(game.viewpoint(by), text).places]


def test_every_word_is_found_in_any_order_case_or_accent_and_names_come_first(game):
    game.do("new-place", name="Hut", at="0102", gm_text="Ötter " + "reeds " * 40 + "and the old MILL wheel")
    game.do("new-place", name="Otter mill", at="0105")
    assert places(game, "mill otter") == [("Otter mill", "0105"), ("Hut", "0102")]
    assert search(game.viewpoint(), "wheel").places[0].excerpt.endswith("the old MILL wheel")
    assert places(game, " ") == []


def test_hexes_regions_zones_and_maps(game):
    game.do("brush", at=["0104"], region="Barrow Downs")
    game.do("zone-map", name="The barrow", text="Gate - Barrow hall")
    assert places(game, "0104") == [("0104, forest", "0104")]
    assert places(game, "barrow") == [("Barrow Downs", "0104"), ("The barrow", ""), ("Barrow hall", "Barrow hall")]


def test_the_log_comes_newest_first_and_is_cut(game):
    for number in range(MOST_HITS + 1):
        game.do("note", text=f"omen {number}")
    hits = search(game.viewpoint(), "omen")
    assert (hits.lines[0].text, len(hits.lines), hits.more) == (f"Note: omen {MOST_HITS}", MOST_HITS, True)


def test_a_player_finds_only_what_they_know(game):
    game.do("new-place", name="Mill", text="A wheel turns.", gm_text="zanzibar")
    game.do("new-place", name="Far mill", at="0108")
    game.do("brush", at=["0101"], region="zanzibar")
    game.do("note", text="zanzibar", at="0101")
    assert places(game, "mill", "Ash") == [("Mill", "0101")]
    for secret in ("zanzibar", "0108"):
        mine, theirs = search(game.viewpoint(), secret), search(game.viewpoint("Ash"), secret)
        assert (bool(mine.places), bool(mine.lines), theirs.places, theirs.lines) == (True, True, [], [])
