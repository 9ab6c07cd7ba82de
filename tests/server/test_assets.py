import mimetypes

from tests.support.server.served import Served
from wending.server.site import STATIC


def test_the_pages_files_have_their_own_types_whatever_the_system_calls_them(game):
    wanted = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    for suffix in wanted:
        mimetypes.add_type("text/plain", suffix)  # As some programs leave Windows's registry.
    game.close()
    server = Served(game.path)
    try:
        names = {suffix: next(STATIC.glob(f"assets/*{suffix}")).name for suffix in wanted}
        replies = {
            suffix: server.http.get(f"http://127.0.0.1:{server.port}/assets/{names[suffix]}") for suffix in names
        }
    finally:
        server.stop()
    assert {suffix: reply.headers["content-type"].partition(";")[0] for suffix, reply in replies.items()} == wanted
