"""A number with the lines that explain it."""

from fractions import Fraction

from wending.sdk import Rule, Sum

A, B, C = map(Rule("test.rule", "A rule").says, "abc")


def test_each_step_keeps_its_line_in_order():
    assert Sum(2, (A,)).plus(1, B).times(4, C) == Sum(12, (A, B, C))
    assert Sum(2, (A,)) + Sum(-3, (B,)).noting(C) == Sum(-1, (A, B, C))


def test_fractions_stay_exact():
    assert Sum(Fraction(1, 3)).times(Fraction(1, 2), A).total == Fraction(1, 6)
