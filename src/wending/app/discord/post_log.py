"""What a campaign has posted to Discord, and what waits to be.

It is kept in the user's own folder, and all copies of a campaign share it. So neither Undo nor a restored backup can
make Wending forget a post. It holds no token.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Literal

from msgspec import Struct, msgpack
from msgspec.structs import replace

from wending.app.discord.schedule import Post
from wending.app.home import home
from wending.engine.rules.command import derived_id
from wending.journal.storage.disk import make_folder
from wending.journal.storage.faults import BadFile
from wending.views.posts.discord import Message

PostState = Literal["waiting", "sending", "sent", "unsure", "failed"]

_TABLES = """
PRAGMA synchronous = EXTRA;
CREATE TABLE IF NOT EXISTS posts (key TEXT PRIMARY KEY, post BLOB NOT NULL, picture BLOB);
CREATE TABLE IF NOT EXISTS pauses (webhook TEXT PRIMARY KEY, until REAL NOT NULL);
"""


class LoggedPost(Struct, frozen=True):
    """A post and how it stands, with its message's picture left out. Its `state` last changed at the time `at`.

    One that a GM asked for `by_hand` is kept waiting even if the schedule does not call for it. It has been sent
    `tries` times in all, and has been `put_off` so many times running. It is not sent again before `not_before`.
    """

    key: str
    message: Message
    author: str | None
    by_hand: bool
    at: float
    pictured: bool = False
    state: PostState = "waiting"
    reason: str = ""
    tries: int = 0
    put_off: int = 0
    not_before: float = 0


class PostLog:
    """A campaign's log, for the length of one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        rows = database.execute("SELECT post FROM posts ORDER BY rowid")
        self.posts = {post.key: post for post in (msgpack.decode(row, type=LoggedPost) for (row,) in rows)}

    @property
    def told(self) -> Sequence[str]:
        """The keys of the posts that are, or may be, in the channel, oldest first."""
        posts = (each for each in self.posts.values() if each.state in ("sent", "unsure"))
        return [each.key for each in sorted(posts, key=lambda each: each.at)]

    def add(self, post: Post, now: float, *, by_hand: bool) -> None:
        """Have a post wait its turn, unless its key has been used."""
        if post.key not in self.posts:
            picture, words = post.message.picture, replace(post.message, picture=None)
            self.save(LoggedPost(post.key, words, post.author, by_hand, now, bool(picture)))
            self._database.execute("UPDATE posts SET picture = ? WHERE key = ?", (picture, post.key))

    def save(self, post: LoggedPost) -> None:
        if post == self.posts.get(post.key):
            return
        self.posts[post.key] = post
        upsert = "INSERT INTO posts (key, post) VALUES (?, ?) ON CONFLICT DO UPDATE SET post = excluded.post"
        self._database.execute(upsert, (post.key, msgpack.encode(post)))
        if post.state == "sent":
            self._database.execute("UPDATE posts SET picture = NULL WHERE key = ?", (post.key,))

    def drop(self, key: str) -> None:
        del self.posts[key]
        self._database.execute("DELETE FROM posts WHERE key = ?", (key,))

    def picture(self, key: str) -> bytes | None:
        picture: bytes | None = self._database.execute("SELECT picture FROM posts WHERE key = ?", (key,)).fetchone()[0]
        return picture

    def paused_until(self, webhook: str) -> float:
        """The time before which a webhook must not be used. It is infinite for one that is gone."""
        row = self._database.execute("SELECT until FROM pauses WHERE webhook = ?", (webhook,)).fetchone()
        return float(row[0]) if row else 0

    def pause(self, webhook: str, until: float) -> None:
        self._database.execute("INSERT OR REPLACE INTO pauses VALUES (?, ?)", (webhook, until))


@contextmanager
def post_log(campaign: str) -> Iterator[PostLog]:
    """Open the log of the campaign with this identity. Changes are on disk when the block ends. Raises `BadFile`."""
    file = home() / "posts" / f"{derived_id(campaign)}.sqlite"
    try:
        make_folder(file.parent)
        with closing(sqlite3.connect(file)) as database, database:
            database.executescript(f"{_TABLES} BEGIN IMMEDIATE;")
            yield PostLog(database)
    except (OSError, sqlite3.Error) as error:
        raise BadFile(f"Nothing is posted to Discord, since its log at {file} cannot be kept: {error}.") from None
