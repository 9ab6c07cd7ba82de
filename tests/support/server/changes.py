"""Changing and backing up a campaign that is being served."""

from base64 import b64encode

from tests.support.files.dungeons import cellar, noise, png
from wending.app import files
from wending.app.safekeeping.soundness import verify

TILE = {"level": 0, "x": 0, "y": 0}


def map_ids(served, who):
    return {each["name"]: each["id"] for each in served.view(who)["now"]["behind"]["maps"]}


def add_cellar(served):
    content = b64encode(cellar(picture=png(noise(32, 24)))).decode()
    assert served.ask("import", "gm", filename="Cellar.dd2vtt", content=content)["refusal"] is None
    return TILE | {"map": map_ids(served, "gm")["Cellar"]}


def back_up(served):
    return served.ask("backups/take", "gm")["backups"][0]["id"]


def notes_in(path):
    with files.refolded(path, {}) as campaign:
        verify(campaign)
        return sorted(each.gm_text for each in campaign.state.world.features.values() if each.place.label == "0102")


def add_notes(served, *texts):
    for text in texts:
        served.act("note", at="0102", text=text)
