"""A day's weather, in a sentence."""

from wending.views.recap.prose.nouns import indefinite, is_adjective, mid_sentence
from wending.views.recap.prose.voice import Voice

_COUNTABLE = ("storm", "blizzard", "gale", "squall", "downpour", "breeze", "wave", "snap", "shower", "sky")
_MOST_WORDS = 5
"""A name that is longer than this is a sentence already."""


def weather_words(voice: Voice, name: str, yesterday: str) -> str:
    """What to say of the weather. It is blank if that is as it was `yesterday`."""
    if not name or name == yesterday:
        return ""
    words = mid_sentence(name).lower()
    if len(words.split()) > _MOST_WORDS:
        return name
    if is_adjective(words) and yesterday:
        return voice.pick("the weather turned {}", "the day dawned {}", "by morning it was {}").format(words)
    if is_adjective(words):
        return voice.pick("the day was {}", "it was {} that day").format(words)
    if words.endswith(_COUNTABLE) and " and " not in words:
        words = indefinite(words)
    return voice.pick("the day brought {}", "the day began with {}", "morning came with {}").format(words)
