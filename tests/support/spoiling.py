"""Hypothesis strategies that spoil good input a little, which gets much further into a parser than noise does."""

from hypothesis import strategies as st

SCRAPS = (
    *"\n\r\t\0 -+x×*/\\|,;.:!%#\"'()[]{}<>=d0²٣½\u2028\ufeff🐉",
    *(
        "-1",
        "00",
        "1e999",
        "nan",
        "9" * 30,
        "9" * 5000,
        "1d",
        "d0",
        "kh",
        "->",
        " - ",
        " gp",
        "a" * 300,
        "[[",
        "99d999!",
    ),
)
ODD_VALUES = (
    *(None, True, False, 0, -1, 0.5, 1e-300, 99_999, -99_999, 2**63, 10**30, 1e308),
    *("", " ", "nan", "inf", "-0", "²", "٣", "\0", "🐉", "9" * 30, "9" * 190, "a" * 300, "0,0", "9999", "1d0", "a\nb"),
    *([], [[]], [None], ["a", "a"], [0, 0], {}, {"": None}, {"a": {"a": "a"}}),
)


@st.composite
def spoilt_text(draw, *samples):
    """One of the samples, with a few stretches cut out, doubled or typed over."""
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from((0, 1, 2, 5, 20)))
        text = text[:start] + draw(st.sampled_from(("", text[start:end] * 2, *SCRAPS))) + text[end:]
    return text


@st.composite
def spoilt_data(draw, data):
    """JSON's lists and objects, with one part, at any depth, left out or made odd."""
    if not (isinstance(data, list | dict) and data) or draw(st.integers(0, 9)) == 9:
        return draw(st.sampled_from(ODD_VALUES))
    changed = data.copy()
    part = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    if draw(st.integers(0, 9)) == 9:
        del changed[part]
    else:
        changed[part] = draw(spoilt_data(data[part]))
    return changed
