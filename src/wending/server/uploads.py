"""What the routes that bring in a file share."""

from msgspec.structs import replace

from wending.engine.rules.command import Command, derived_id
from wending.engine.rules.scene import Scene
from wending.formats import pages, source
from wending.journal.storage.store import Pictures
from wending.server.guard import ApiRequest, caller_of
from wending.server.routes.play import reply
from wending.views.shapes import Reply

LARGEST_MAP_UPLOAD = source.MOST_BYTES * 3 // 2
"""The largest request that holds a map, in bytes, with room for base64."""
LARGEST_PAGE_UPLOAD = pages.MOST_BYTES * 2
"""The largest request that holds tables, with room for base64 and for the GM's choices."""


def scene_of(request: ApiRequest) -> Scene:
    """The GM's scene of the campaign as it now is."""
    campaign = caller_of(request).served.campaign
    return Scene(campaign.books, campaign.state)


def act_once(request: ApiRequest, command: Command, key: str, pictures: Pictures = ()) -> Reply:
    """Do a command as the GM. A retry with the same `key` is harmless, unless that is blank."""
    caller = caller_of(request)
    keyed = replace(command, key=derived_id("", key) if key else command.key, gm=caller.gm)
    return reply(None, lambda: caller.served.campaign.act(keyed, pictures=pictures))
