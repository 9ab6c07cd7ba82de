"""A stand-in for Discord on loopback, which refuses what Discord's documentation says it refuses."""

import json
from collections import deque
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread
from typing import NamedTuple

from tests.support.server.served import PATIENCE

WEBHOOK_ID, TOKEN = "123456789012345678", "stand-in_T0ken" * 5
ADDRESS = f"https://discord.com/api/webhooks/{WEBHOOK_ID}/{TOKEN}"
"""It is only ever read. Wending keeps no host from it, and a test's server is given the stand-in's."""

HANG, HANG_UP = "hang", "hang up"


class Received(NamedTuple):
    path: str
    agent: str
    payload: dict
    picture: bytes | None

    @property
    def text(self):
        return self.payload["embeds"][0]["description"]

    @property
    def is_within_limits(self):
        return len(self.payload["content"]) <= 2000 and len(self.text) <= 4096 and len(self.picture or b"") <= 10 << 20


class Discord(ThreadingHTTPServer):
    """It gives its `answers` in turn, and then takes everything. One is `(status, body, headers)`, or a way to fail."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.api = f"http://127.0.0.1:{self.server_port}/api"
        self.answers, self.received, self.arrivals, self.closing = deque(), [], Queue(), Event()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def next(self):
        """Wait for the next request."""
        return self.arrivals.get(timeout=PATIENCE)

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        head = f"Content-Type: {self.headers['content-type']}\r\n\r\n".encode()
        form = message_from_bytes(head + body, policy=policy.HTTP).iter_parts()
        parts = {each.get_param("name", header="content-disposition"): each.get_payload(decode=True) for each in form}
        received = Received(
            self.path, self.headers["user-agent"], json.loads(parts["payload_json"]), parts.get("files[0]")
        )
        answer = (200 if received.is_within_limits else 400, {}, {})
        if self.server.answers:
            answer = self.server.answers.popleft()
        self.server.received.append(received)
        self.server.arrivals.put(received)
        if answer == HANG:
            self.server.closing.wait(PATIENCE)
        elif answer != HANG_UP:
            status, reply, headers = answer
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass
