import pytest

from tests.support.server.served import CLAIM, Served, key_in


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
def every_key(serve):
    """A served folder, and a campaign in it, with `keys` for the host, gm, second, join, seat and screen."""
    served = serve()
    keys = served.keys
    keys["host"] = keys.pop("campaigns")
    keys["gm"] = served.ask("campaigns/new", "host", starter="zones", name="Keys")["key"]
    invitation = served.ask("gms/add", "gm", name="Second")
    links = {"join": invitation["join"]["url"], "screen": invitation["screen"], "second": invitation["gms"][0]["url"]}
    keys |= {name: key_in(link) for name, link in links.items()}
    keys["seat"] = served.ask("sit", "join", key=CLAIM, name="Ash")["key"]
    served.ask("desk", "gm", screen={"join_code": True})
    return served
