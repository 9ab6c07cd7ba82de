import socket

import pytest

from tests.server.served import WIFI, Served


@pytest.fixture
def file(new_game):
    """Ash and Birch at 0101 of the lane, where no encounters are rolled."""
    return new_game(encounter_dice=0).path


@pytest.fixture
def serve():
    servers = []

    def start(*args, **options):
        servers.append(Served(*args, **options))
        return servers[-1]

    yield start
    for each in servers:
        each.stop()


@pytest.fixture
def served(serve, file):
    return serve(file)


@pytest.fixture
def seated(served):
    served.seat("Ash", "Birch")
    return served


@pytest.fixture
def wifi():
    try:
        socket.create_server((WIFI, 0)).close()
    except OSError:
        pytest.skip(f"This system has no {WIFI}. On macOS: sudo ifconfig lo0 alias {WIFI}")
    return WIFI
