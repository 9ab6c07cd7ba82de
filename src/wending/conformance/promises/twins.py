"""Twin worlds: two that differ only in undiscovered facts, played alike, send the players the same bytes.

`at_home` holds one who waits at home to the same, while the group that is out plays in only one of them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from msgspec import json
from msgspec.structs import replace

from wending.conformance.moves import Answer, Cancel, Move, Redo, Send, Undo
from wending.conformance.play import Play
from wending.conformance.promises.links import all_that_could_be_mentioned, links_sent
from wending.conformance.promises.posts import posts_sent
from wending.conformance.promises.recaps import recaps_sent
from wending.conformance.spec import SECRET, Spec, expect, expect_same
from wending.conformance.suite_game import TV, SuiteGame, command_for, suite_game
from wending.engine.knowledge.home import HOME_GROUP
from wending.engine.knowledge.state import Notice
from wending.engine.model.events import MarkSet
from wending.engine.model.feature import Place
from wending.engine.rules.answers import NoSurprises
from wending.engine.rules.run import Done, run
from wending.engine.widgets.vocabulary import Card, Offer
from wending.journal.records import Entry
from wending.views.feed import Feed
from wending.views.summary import summary

_THE_END = "the end of play"
_MOVES_TO_A_RECAP = 10
_HALT, _PLAN = "common.halt", "common.plan"
"""The common book's marks for a halt at a secret place, and for the journey under way."""


def twins_differ(spec: Spec) -> None:
    """Check that each twin changes the world, since one that changed nothing would prove nothing."""
    expect(SECRET in repr([(twin.edits, twin.midway) for twin in spec.twins]), "No twin holds the word in `SECRET`.")
    with suite_game(spec) as plain:
        for twin in spec.twins:
            with suite_game(spec, [twin]) as other:
                for number, step in enumerate(twin.midway):
                    refusal = other.play(Send(command_for(f"midway {number}", step))).refusal
                    expect(not refusal, f"A step of the twin “{twin.name}” is refused: {refusal}")
                differs = other.campaign.state.world != plain.campaign.state.world
                expect(differs or twin.midway or twin.rolls, f"The twin “{twin.name}” changes nothing.")


def set_piece_looks_alike(spec: Spec) -> None:
    """Check that the spec's set piece plays to its end, and alike, in the twin worlds."""
    expect(_THE_END in [*twins_look_alike(spec, 0, set_piece=True)], "The set piece discovers a twin's secret.")


def twins_look_alike(spec: Spec, seed: int, *, set_piece: bool = False) -> Iterator[str]:
    """Check that players are sent the same bytes in the plain world and in its twin.

    Play is chosen in the plain world, so the GM never types a secret of the other. A discovery ends it.
    """
    midway = [step for twin in spec.twins for step in twin.midway]
    with suite_game(spec) as plain, suite_game(spec, spec.twins) as other:
        # The GM's own dice are left to the app, as two tables of encounters ask for different ones.
        play, pair = Play(plain, seed, real_dice=False), GamePair(plain, other)
        pair.compare_updates()
        for number, move in enumerate(play.set_piece() if set_piece else play):
            if midway and play.random.random() < 0.2:
                other.play(Send(command_for(f"midway {number}", play.random.choice(midway))))
                pair.compare_updates()
                yield "a secret act" if other.made else "a secret act that had to wait"
            if not pair.can_play_alike(move):
                continue
            twin_move = pair.in_the_other(move)
            replies = plain.play(move), other.play(twin_move)
            expect(not (set_piece and replies[0].refusal), f"A step of the set piece is refused: {replies[0].refusal}")
            entries = [entry for entry in (*plain.made, *other.made) if entry.place]
            if any(twin.discovered(entry) for twin in spec.twins for entry in entries):
                return
            if halts_in(plain.made) != halts_in(other.made):
                _stops_without_a_word(plain, other)
                yield "an early stop"
                return
            if _sender(move):
                alike(*replies, "A reply")
                yield "a player's refusal" if replies[0].refusal else "a player's act"
            pair.compare_updates()
            yield from pair.compare_panels(play)
            _forms_keep_secrets(other)
            if (number + 1) % _MOVES_TO_A_RECAP == 0:
                alike(recaps_sent(plain), recaps_sent(other), "A recap")
        alike(recaps_sent(plain), recaps_sent(other), "A recap")
        for player in plain.players:
            alike(summary(plain.viewpoint(player)), summary(other.viewpoint(player)), "A summary")
        if seed == 0:  # Painting maps is slow.
            alike(posts_sent(plain.campaign), posts_sent(other.campaign), "A post")
        yield _THE_END


def halts_in(entries: Iterable[Entry]) -> list[Place | None]:
    """Where journeys stopped short of their goal because of a secret place."""
    places = []
    for entry in entries:
        marks = {each.name: each.value for each in entry.events if isinstance(each, MarkSet)}
        has_arrived = _PLAN in marks and marks[_PLAN] is None
        if entry.interrupted and marks.get(_HALT) and not has_arrived:
            places.append(entry.place)
    return places


def _stops_without_a_word(plain: SuiteGame, other: SuiteGame) -> None:
    """What players are told of the act that stopped early must be the beginning of what they are told of the whole."""
    whole, stopped = _told_to_players(plain), _told_to_players(other)
    alike(whole[: len(stopped)], stopped, "An early stop")


def _told_to_players(game: SuiteGame) -> list[Notice]:
    """The last move's notices for any mind that a player's screen is built from, which the GM's records are not."""
    world = game.campaign.state.world
    minds = {*world.characters, *world.groups, HOME_GROUP}
    return [each for entry in game.made for each in entry.notices if minds.intersection(each.audience)]


def _forms_keep_secrets(game: SuiteGame) -> None:
    """A GM who sends a form as it was filled in for them must not tell a player any secret in it."""
    scene = game.viewpoint(None).scene
    if scene.group_id is None or scene.group.place is None:
        return
    widgets = [*scene.widgets("status"), *scene.widgets("place", str(scene.place))]
    on_cards = (offer for card in widgets if isinstance(card, Card) for offer in card.offers)
    for offer in (*(each for each in widgets if isinstance(each, Offer)), *on_cards):
        given = {field.name: field.value for field in offer.fields if field.value is not None}
        if SECRET in repr(given).lower():
            command = command_for("as filled in", (offer.action, offer.args | given))
            outcome = run(scene.books, scene.state, command, NoSurprises())
            told = [each.text for each in outcome.notices if each.audience] if isinstance(outcome, Done) else []
            expect(SECRET not in repr(told).lower(), f"“{offer.title}” starts with a secret that it tells: {told}")


def _sender(move: Move) -> str | None:
    if isinstance(move, Send):
        return move.command.by
    return move.by if isinstance(move, Answer | Cancel | Undo) else None


def alike(plain: object, other: object, what: str) -> None:
    """Raise `Broken` unless two things would be sent as the same bytes, which hold no secret."""
    one, two = json.encode(plain).decode(), json.encode(other).decode()
    before, secret, after = two.lower().partition(SECRET)
    expect(not secret, f"{what} gives away a secret: … {before[-150:]}{secret}{after[:50]}")
    expect_same(one, two, f"{what} tells the twins apart")


def _gms_questions(game: SuiteGame) -> dict[tuple[str, int], str]:
    """The id of each question that the GM can answer, by its wait and its place among that wait's questions."""
    waits = game.viewpoint(None).waiting
    return {(wait.id, number): each.id for wait in waits for number, each in enumerate(wait.questions)}


class GamePair:
    """Two games that should look the same to players.

    With `among`, only those characters are compared, and the `tv` unless that is left out.
    """

    def __init__(
        self, plain: SuiteGame, other: SuiteGame, among: Collection[str] | None = None, *, tv: bool = True
    ) -> None:
        self._games, self._among, self._screens = (plain, other), among, [TV] if tv else []
        self._feeds: dict[str, tuple[Feed, Feed]] = defaultdict(lambda: (Feed(), Feed()))

    def can_play_alike(self, move: Move) -> bool:
        """Whether a move can fairly be made in both games.

        A player can always try the same thing. The GM sees the difference, and is held to what suits both worlds.
        History is one line, so a secret act stands in the way of the GM's undoing what came before it, and ends redo.
        """
        histories = [game.campaign.history for game in self._games]
        match move:
            case Undo(_, None):
                return len({(each.acts[-1].id, len(each.acts[-1].entries)) for each in histories}) == 1
            case Redo(act):
                return all(each.undone and each.undone[-1].id == act for each in histories)
            case Send(command) if command.by is None:
                one, two = (game.preview(move) for game in self._games)
                return (bool(one.refusal), one.route) == (bool(two.refusal), two.route)
        return True

    def in_the_other(self, move: Move) -> Move:
        """The same move for the other game, where the GM may be asked in other words and gives the same answer."""
        if not isinstance(move, Answer) or move.by:
            return move
        plain, other = map(_gms_questions, self._games)
        for at, id in plain.items():
            if id == move.question:
                return replace(move, question=other.get(at, id))
        return replace(move, question="")

    def compare_updates(self) -> None:
        players = (each for each in self._games[0].players if self._among is None or each in self._among)
        for viewer in (*self._screens, *players):
            pairs = zip(self._feeds[viewer], self._games, strict=True)
            one, two = (feed.update(game.viewpoint(viewer)) for feed, game in pairs)
            alike(one, two, "A live update")

    def compare_panels(self, play: Play, player: str | None = None) -> Iterator[str]:
        """Compare what one player can open, who is chosen at random if none is named."""
        plain, other = self._games
        player, taps = player or play.random.choice(play.players), play.taps()
        panels = plain.panels(player, *taps)
        alike(panels, other.panels(player, *taps), "A panel")
        mentions = all_that_could_be_mentioned(self._games)
        links = links_sent(plain, player, mentions)
        alike(links, links_sent(other, player, mentions), "A link in a note")
        if links:
            yield "a player's link"
        previewed = (offer for panel in panels for offer in panel.all_offers() if offer.previews)
        for send in [play.send(offer, player) for offer in previewed]:
            seen = plain.preview(send)
            alike(seen, other.preview(send), "A preview")
            if seen.forecasts:
                alike(plain.forecast(send), other.forecast(send), "A forecast")
            if seen.route:
                yield "a player's route"
