"""Input past a stated limit is refused in plain words, by a server under a cap on memory and time."""

import gzip
import socket
import struct
import subprocess
import sys
import zlib
from base64 import b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.support.capped import capped
from tests.support.files.dungeons import barrow, battle_map, rect, spots
from tests.support.game import Game
from tests.support.server.served import PATIENCE, program
from wending.server.uploads import LARGEST_MAP_UPLOAD

MB = 2**20


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WENDING_HOME", str(folder))
        Game(folder / "game.wending").close()
        with program("serve", folder / "game.wending", "--port", "0") as caller:
            yield caller


def blank_png(side):
    """Of one bit a pixel, so it is small until it is decoded."""

    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header, rows = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0), bytes((1 + side // 8) * side)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")


def workbook(sheet):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("xl/worksheets/sheet1.xml", sheet)
    return content.getvalue()


def entities():
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<!DOCTYPE map [<!ENTITY e0 "ha">{levels}]><map>&e9;</map>'.encode()


FILES = {
    "a gigabyte, gzipped": (lambda: gzip.compress(bytes(MB)) * 1024, None, "48 MB"),
    "XML that multiplies": (lambda: gzip.compress(entities()), None, "XML"),
    "XML of endless tags": (lambda: gzip.compress(b"<map>" + b"<a>" * 4_000_000, 1), None, "500,000"),
    "a zip that unpacks hugely": (lambda: workbook(bytes(64 * MB)), "table", "32 MB"),
    "a sheet with one far cell": (lambda: workbook(b'<c r="XFD1048576"><v>1</v></c>'), "table", "500,000 cells"),
    "a long key": (lambda: b"0101 A cairn\n" * 210_000, "key", "200,000 lines"),
    "a battle map of too many pixels": (lambda: battle_map(picture=blank_png(20_000)), None, "270 million pixels"),
    "a vast battle map": (lambda: battle_map(size=(90_000, 90_000)), None, "500 each way"),
    "a maze of walls": (lambda: battle_map(line_of_sight=[spots((0, 0), (1, 1)) * 51_000]), None, "100,000"),
    "a vast room": (lambda: barrow(rects=[rect(0, 0, 90_000, 90_000)]), None, "500 each way"),
    "deep JSON": (lambda: b'{"line_of_sight": [], "more": ' + b"[" * 500_000, None, "nested too deeply"),
    "endless lines": (lambda: b"0101 forest\n" * 600_000, "hex", "500,000 lines"),
    "endless rivers": (lambda: b"0101 forest\n" + b"0101-999.999 river\n" * 1000, "hex", "250,000"),
    "endless zones": (lambda: "\n".join(f"Room {n} -door- Room {n + 1}" for n in range(5000)).encode(), "zone", "500"),
}
ROUTES = {"key": "import/key/preview", "table": "import/tables/preview"}

ACTS = {
    "many dice": ("roll", {"dice": "999999999d6"}, "100 dice"),
    "many sides": ("roll", {"dice": "1d999999999"}, "1000 sides"),
    "many rows": ("table", {"name": "Long", "text": "a\n" * 20_000}, "1,000"),
    "much loot": ("loot", {"text": "a," * 20_000}, "200 things"),
    "a long note": ("note", {"text": "a" * 500_000}, "50,000"),
}


def refusal(server, route, **body):
    before = server.view("gm")
    with capped(server.pid):
        reason = server.refused(route, "gm", **body)
    assert server.view("gm") == before
    return reason


@pytest.mark.parametrize("name", FILES)
def test_a_file(server, name):
    make, kind, limit = FILES[name]
    upload = {"filename": "big", "content": b64encode(make()).decode(), "kind": kind}
    assert limit in refusal(server, ROUTES.get(kind, "import"), **upload)


@pytest.mark.parametrize("name", ACTS)
def test_an_act(server, name):
    action, args, limit = ACTS[name]
    assert limit in refusal(server, "act", key=name, action=action, args=args)


def test_a_picture(server):
    picture = b64encode(blank_png(20_000)).decode()
    assert "64 million pixels" in refusal(server, "show", key="k", picture=picture, tv=True)
    assert "270 million pixels" in refusal(server, "import/picture/study", filename="big.png", content=picture)


def test_an_upload_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as sender:
        sender.sendall(server.head("import", "gm", LARGEST_MAP_UPLOAD + 1))
        assert sender.recv(1000).startswith(b"HTTP/1.1 413")


def test_tables_that_name_each_other_come_to_an_end(server):
    server.act("table", name="Hydra", text="[Hydra] " * 20)
    with capped(server.pid):
        assert "[Hydra]" in server.act("roll-table", table="Hydra")


@pytest.mark.slow
def test_the_cap_ends_a_process_that_passes_it():
    with (
        subprocess.Popen(
            [sys.executable, "-c", "input(); held = b'a' * 2**27; input()"], stdin=subprocess.PIPE
        ) as greedy,
        pytest.raises(AssertionError, match="past the cap"),
        capped(greedy.pid, memory=64 * MB),
    ):
        feed(greedy)


def feed(process):
    process.stdin.write(b"\n")
    process.stdin.flush()
    process.wait(PATIENCE)
