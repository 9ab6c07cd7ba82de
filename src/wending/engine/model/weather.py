"""Weather, as neutral facts."""

from typing import Literal

from msgspec import Struct

Climate = Literal["normal", "severe", "extreme"]
"""How harsh the heat or cold is."""

Temperature = Literal["mild", "hot", "cold"]


class Weather(Struct, frozen=True, omit_defaults=True):
    """The state of the sky. `severity` runs from 0, clear, to 2, a blizzard."""

    name: str = "clear"
    severity: int = 0
    obscures: bool = False
    climate: Climate = "normal"
    temperature: Temperature = "mild"


class WeatherSpell(Struct, frozen=True):
    """Weather that holds from a moment until the next spell begins."""

    since: int
    weather: Weather
