"""Notes are read as Markdown, and plain ones stay as they were typed."""

import pytest

from wending.engine.widgets.notes import Columns, Heading, ItemList, Paragraph, Quote, Span
from wending.views.notes.parsing import lines_of, parse, plain
from wending.views.notes.writing import as_markdown


def spans(text, **options):
    return [span for line in lines_of(parse(text, **options).blocks) for span in line]


def lines(text):
    return ["".join(span.text for span in line) for line in lines_of(parse(text).blocks)]


def test_blocks_and_styles():
    heading, listed, quote, table = parse("# Mill\n- **a *b***\n- ~~c~~\n\n> `d`\n\ne|f\n-|-\ng|h").blocks
    assert heading == Heading((Span("Mill"),))
    assert isinstance(listed, ItemList)
    assert list(lines_of([listed])) == [
        (Span("a ", bold=True), Span("b", bold=True, italic=True)),
        (Span("c", struck=True),),
    ]
    assert quote == Quote((Paragraph(((Span("d", code=True),),)),))
    assert table == Columns((((Span("e"),), (Span("f"),)), ((Span("g"),), (Span("h"),))))


def test_a_list_keeps_its_own_numbers():
    (listed,) = parse("1. rats\n4. bats\n6. cats").blocks
    assert [item.marker for item in listed.items] == ["1.", "4.", "6."]


@pytest.mark.parametrize(
    "text",
    [
        "One line\nand another",
        "2d6*10 gp and 1d4*100 sp, 3 * 4, old_mill_key, #3",
        "[Innkeeper]: Hobb",
        "The mill\n===",
        "<b onclick='x()'>bold</b> <!-- aside --> &amp; <script>alert(1)</script>",
        "[a](javascript:alert(1)) [b](/gm) [c](//host) <mailto:a@b.c> ![d](data:image/png;base64,AA)",
        "[[The Lair|a cave]] is read aloud whole",
        ">" * 30 + " too deep",
    ],
)
def test_what_is_not_markup_stays_as_typed_and_links_nowhere(text):
    assert lines(text) == text.split("\n")
    assert not any(span.url or span.italic or span.code for span in spans(text))


def test_web_addresses_are_links_and_a_picture_is_only_a_link():
    text = "[a](https://a.example/1) ![b](http://b.example/b.png) see https://c.example/0304."
    assert [(span.text, span.url) for span in spans(text) if span.url] == [
        ("a", "https://a.example/1"),
        ("b", "http://b.example/b.png"),
        ("https://c.example/0304", "https://c.example/0304"),
    ]


def test_hexes_dice_and_names_are_mentions_but_sums_of_money_are_not():
    text = "2d4+1 at **[[The Stair]]** (0711), 0101-0102, -01-02, 100.100; 1015 gp, 12345, 12.50, in the year 1210"
    assert parse(text).mentions == ("2d4+1", "The Stair", "0711", "0101", "0102", "-01-02", "100.100")
    assert spans("[[The Lair|a cave]]", secret=True) == [Span("a cave", mention="The Lair")]


def test_emphasis_nested_very_deeply_keeps_its_words():
    assert plain("*" * 4000 + "deep" + "*" * 4000) == "deep"


def test_markdown_is_written_back_with_its_styles_and_nothing_to_fetch():
    text = "**At [[Mill]] 0304** <img src=x>\n![a](https://a.example)\n\n3. one\n   - two"
    assert as_markdown(parse(text).blocks) == (
        "**At Mill 0304** \\<img src=x\\>\\\n[a](<https://a.example>)\n\n3. one\n\n   - two"
    )
