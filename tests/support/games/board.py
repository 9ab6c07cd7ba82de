"""A club's board, used by name at a fixed real time."""

from secrets import token_hex

from wending.app.club import expeditions, reports, sign_ups
from wending.app.club.board_view import board_view
from wending.app.club.expeditions import Particulars
from wending.app.club.posting import DAY, Poster
from wending.app.club.report_reader import ReportReader
from wending.journal.club import Author

NOW = 1_800_000_000
"""08:00 UTC on 15 January 2027."""

PLAYERS = ("Ash", "Birch", "Cedar", "Dock")


class Club:
    """Four characters who wait at home in Hythe, at 0101 of the lane. The Cairn, at 0106, is known to nobody.

    Wherever there is a `by`, it is a character's name, or None for the GM. Expeditions and reports go by their titles.
    """

    def __init__(self, new_game):
        self.now = NOW
        self.game = game = new_game(party=PLAYERS, encounter_dice=0)
        game.do("new-place", name="Hythe", settlement=True)
        game.do("new-place", name="Cairn", at="0106")
        game.do("home", feature="Hythe")
        game.do("disband")

    @property
    def campaign(self):
        return self.game.campaign

    def poster(self, by=None, *others):
        """The GM, or a player whose seat may have `others` too."""
        if by is None:
            return Poster(self.now)
        return Poster(self.now, Author(self.game.id(by), by), tuple(map(self.game.id, (by, *others))))

    def id(self, title):
        board = self.campaign.board
        return next(each.id for each in (*board.expeditions.values(), *board.reports.values()) if each.title == title)

    def plan(self, title="Mine", **more):
        return Particulars(**{"title": title, "starts": NOW + DAY, "seats": 2, **more})

    def post(self, title="Mine", *, by=None, key=None, **more):
        expeditions.post(self.campaign, self.poster(by), key or token_hex(8), self.plan(title, **more))

    def edit(self, title="Mine", *, by=None, **more):
        expeditions.edit(self.campaign, self.poster(by), self.id(title), self.plan(title, **more))

    def cancel(self, title="Mine", *, by=None, cancelled=True):
        expeditions.set_cancelled(self.campaign, self.poster(by), self.id(title), cancelled)

    def sign_up(self, *names, title="Mine"):
        for name in names:
            sign_ups.sign_up(self.campaign, self.poster(name), self.id(title), self.game.id(name))

    def drop_out(self, name, title="Mine"):
        sign_ups.drop_out(self.campaign, self.poster(name), self.id(title), self.game.id(name))

    def form(self, title="Mine"):
        sign_ups.form_group(self.campaign, self.id(title), self.shown(title).forming.attempt)
        return self.game.turn_to(title)

    def write(self, title, text="We went.", *, by="Ash", key=None, about=None):
        writing = reports.Writing(title, text, about and self.id(about))
        reports.write(self.campaign.board, self.poster(by), key or token_hex(8), writing)

    def board(self, by=None, page=0):
        return board_view(self.campaign, self.poster(by), self.game.viewpoint(by), page)

    def shown(self, title="Mine", by=None):
        board = self.board(by)
        return next(each for each in (*board.coming, *board.past) if each.title == title)

    def lists(self, title="Mine", by=None):
        """An expedition's stage, who is going, and who waits."""
        shown = self.shown(title, by)
        return shown.stage, [each.name for each in shown.going], [each.name for each in shown.waiting]

    def reports(self, by=None, page=0):
        return ReportReader(self.campaign, self.poster(by), self.game.viewpoint(by)).page(page).reports

    def alerts(self, by):
        return [alert.text for alert in self.game.viewpoint(by).bulletins.since(0) if alert.kind == "board"]
