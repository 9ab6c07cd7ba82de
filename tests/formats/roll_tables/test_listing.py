"""Wending's own listing of tables."""

from tests.support.files.tables import tables_in


def test_a_row_for_0_stays_so_after_a_row_for_9():
    listing = "Table,Roll,Result,Dice,Used for\nOmens,1–9,rook,1d10-1,other\nOmens,0,owl,,"
    assert tables_in(listing, "tables.csv") == {"Omens": ("1d10-1", "1-9 rook\n0 owl")}
