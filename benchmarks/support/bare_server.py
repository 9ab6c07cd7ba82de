"""A move's baseline: a Litestar handler that commits one row and pushes it to every socket."""

import json
import socket
import sqlite3
import sys
from contextlib import suppress
from typing import Any

import uvicorn
from litestar import Litestar, WebSocket, post, websocket
from litestar.exceptions import WebSocketDisconnect


def serve(path: str) -> None:
    database, connections = sqlite3.connect(path), list[WebSocket[Any, Any, Any]]()
    database.executescript("PRAGMA synchronous = FULL; CREATE TABLE journal (record TEXT)")

    @post("/api/act", status_code=200)
    async def act(data: dict[str, Any]) -> dict[str, Any]:
        row = json.dumps(data)
        with database:
            database.execute("INSERT INTO journal VALUES (?)", (row,))
        for connection in connections:
            await connection.send_text(row)
        return {}

    @websocket("/api/live")
    async def live(socket: WebSocket[Any, Any, Any]) -> None:
        await socket.accept()
        connections.append(socket)
        with suppress(WebSocketDisconnect):
            while True:
                await socket.send_text(await socket.receive_text())

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(json.dumps({"gm": f"http://127.0.0.1:{listener.getsockname()[1]}"}), flush=True)
    config = uvicorn.Config(Litestar([act, live], logging_config=None), log_level="warning", ws="websockets-sansio")
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    serve(sys.argv[1])
