"""Markdown and HTML as lines and grids."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wending.formats.pages import page_of
from wending.formats.pages.blocks import Grid
from wending.formats.pages.inline import plain
from wending.formats.source import Source


def page(text):
    return page_of(Source(text.encode(), "note.md"))


def shape(text):
    return [
        [list(filter(None, row.cells)) for row in block.rows] if isinstance(block, Grid) else (block.number, block.text)
        for block in page(text).blocks
    ]


def test_lines_keep_their_numbers_and_lists_their_own():
    text = "Fen\n===\n\n3. eels\n   - big\n7) -\n\n> mist\n\n>=9 hail\nfrost\n---\n[0102]: Mill"
    assert shape(text) == [
        *[(1, "Fen"), (4, "3. eels"), (5, "big"), (6, "7) -")],
        *[(8, "mist"), (10, "≥9 hail"), (11, "frost"), (13, "[0102]: Mill")],
    ]
    assert [(each.heading, each.indent, each.bullet) for each in page(text).blocks[:3]] == [
        (1, 0, False),
        (0, 0, False),
        (0, 3, True),
    ]


def test_a_table_loses_no_cell_and_swallows_no_prose():
    text = "d2 | Who\n--|--\n1 | [[Folk|a friar]] | late\n2 | `dice: [[Road^x]]|Who`\nRoll daily."
    assert shape(text) == [
        [["d2", "Who"], ["1", "a friar", "late"], ["2", "`dice: [[Road^x]]|Who`"]],
        (5, "Roll daily."),
    ]
    assert page(text).blocks[0].headed
    assert not page("| | |\n|-|-|\n|1|eels|").blocks[0].headed


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_block_id_belongs_to_the_block_above(gap):
    text = f"|a|b|\n|-|-|\n|1|2|{gap}^grid\n\n- eels\n- mist{gap}^list\n\nWords ^line\n\nMore"
    assert [each.block_id for each in page(text).blocks] == ["grid", "list", "list", "line", ""]


def test_front_matter_is_text_and_a_rule_is_not_front_matter():
    found = page("---\nhex: 0203\naliases: [Mill, Wheel]\nnear: [[Oak]]\n---\nRats")
    assert found.front_matter == {"hex": ("0203",), "aliases": ("Mill", "Wheel"), "near": ("Oak",)}
    assert (found.front_lines, found.blocks[0].number) == (5, 6)
    assert shape("---\n0102 Mill: rats\n\n---\n") == [(2, "0102 Mill: rats")]


def test_front_matter_is_kept_however_deep_and_cannot_run_away():
    found = page("---\nfolk:\n  - who:\n      wants: [salt, peace]\n---\n").front_matter
    assert found == {"folk": ("who: wants: salt", "peace")}
    doubling = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    assert sum(map(len, page(f"---\na0: &a0 x\n{doubling}---\n").front_matter.values())) < 2000


def test_html_gives_the_same_blocks_and_marks_its_secrets():
    html = "<h2>Fen</h2>\n<ol start=3><li><p>eels &amp; <b>mist</b></p></ol>\n<table><tr><th>d2<th>Who\n\n<tr><td>1"
    html += '<td>a friar <span class="secret">who <i>lies</i></span></table>'
    wanted = [(1, "Fen"), (2, "3. eels & mist"), [["d2", "Who"], ["1", "a friar %%who lies%%"]]]
    assert shape(html) == shape(f"<!DOCTYPE html><title>x</title>{html}") == wanted


def test_a_comment_stays_marked_on_every_line():
    assert shape("eels <!-- big\n\n# wet --> mist") == [(1, "eels %%big%%"), (3, "%%# wet%% mist")]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("**[[Places/Old mill]]** and [[Oak#Roots|roots]], [[Oak#Roots]]", "Old mill and roots, Oak > Roots"),
        ("2d6*10 or 1d4*5 [gold](x.md) [fish] [a|b] [[/r 1d4]]", "2d6*10 or 1d4*5 gold [fish] [a|b] [[/r 1d4]]"),
        ('a<br>b <b>c</b> <span class="secret">d</span>', "a b <b>c</b> %%d%%"),
    ],
)
def test_the_words_of_a_line(written, shown):
    assert plain(written) == shown


@given(st.lists(st.sampled_from(["", "# ", "- ", "1. ", "> ", "    ", "| ", "---\n", "```\n", "<p>", "\n", "%% "])))
def test_no_word_is_lost(starts):
    text = "Top\n" + "\n".join(f"{start}word{number}x" for number, start in enumerate(starts))
    assert all(f"word{number}x" in str(page(text)) for number in range(len(starts)))


def test_text_that_is_not_unicode_says_so_and_can_be_read_otherwise():
    content = "Мельница".encode("cp1251")
    assert "Windows-1252" in Source(content, "").doubts[0]
    chosen = Source(content, "", "cp1251")
    assert (chosen.text, chosen.doubts) == ("Мельница", ())
    assert Source("Мельница".encode(), "", "cp1250").text == "Мельница"
