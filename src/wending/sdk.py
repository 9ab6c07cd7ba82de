"""The one import for a rulebook. `__all__`, below the imports, lists its names by subject.

These names stay from one release to the next. Any other in Wending may move.
"""

from wending.content.calculator import Calculator, Reckoning
from wending.content.character_draft import FIFTH_EDITION, PATHFINDER, CharacterDraft
from wending.content.demo_files import read_level, read_script, read_sketch
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.hex_text import Drawing, Sketch
from wending.dice.notation import Dice, Pool, parse
from wending.dice.readings import TOTAL, AnyOne, ByTotal
from wending.engine.knowledge.incident import Incident
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import DAY, FIRST_MORNING, HOUR, MINUTE, duration, half_up, moment
from wending.engine.model.character import Character, Group
from wending.engine.model.citation import Rule, Sum, Why
from wending.engine.model.events import (
    Event,
    FeatureGone,
    FeatureSet,
    ItemSet,
    Moved,
    SquaresSet,
)
from wending.engine.model.feature import Feature, Glow, Numbers, Place
from wending.engine.model.item import Item, money
from wending.engine.model.roll_result import Verdict
from wending.engine.model.weather import Climate
from wending.engine.model.world import AnyMap, Knowledge, World
from wending.engine.rules.action import Action, Bar, action
from wending.engine.rules.arguments import ActionSignature, NoArguments, about, arguments, as_label, line, paragraph
from wending.engine.rules.book_text import BookText
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import is_night, next_dawn
from wending.engine.rules.happenings import (
    BeddedDown,
    Befell,
    Dawned,
    Disbanding,
    Emptied,
    Encountered,
    Entered,
    FightBegan,
    Furnished,
    GroundChanged,
    Intruded,
    Joined,
    LayDownAgain,
    Leaving,
    Shelter,
    Slept,
    TimePassed,
    Walked,
)
from wending.engine.rules.mark import Mark
from wending.engine.rules.mark_places import Label, MapId, PlaceText
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.perception import Perception
from wending.engine.rules.questions import Check, Toss
from wending.engine.rules.rulebook import (
    KEEPING_THE_DAY,
    ON_HEXES,
    ON_ITS_MAPS,
    ON_SQUARES,
    ON_ZONES,
    Demo,
    Part,
    Preset,
    Rulebook,
    Script,
    only,
)
from wending.engine.rules.scene import Display, Scene, display, named
from wending.engine.rules.setting import Cited, Setting, resting_on
from wending.engine.rules.sharing import CHOSEN, EITHER, HELD, INTENDED, KNOWN, RUN_UP, Sharing, afoot, greatest, owed
from wending.engine.rules.table import Alarm, Reaction, Table, reaction
from wending.engine.widgets.slots import LinkEnd
from wending.engine.widgets.vocabulary import (
    Card,
    Field,
    Grid,
    GridCell,
    Offer,
    Option,
    Paint,
    Reach,
    Readout,
    Row,
    Tool,
    Widget,
)
from wending.mapping.square.floor import Floor
from wending.mapping.square.token import Speeds, Token
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Ground
from wending.procedures.characters.conversion import Conversion
from wending.procedures.day.camp import Camp, CampForm, Choices, Intruder, camp_parts, tell_of_the_camp
from wending.procedures.day.diet import EATEN, Diet, Round, Supper
from wending.procedures.day.food import eat, end_the_day, larder, meal_parts
from wending.procedures.day.night import Night, next_morning, nights_sleep, sleep
from wending.procedures.day.plain_camp import LAST_NIGHT, camp, camp_sheet
from wending.procedures.dungeon.squares.parts import walking_parts
from wending.procedures.dungeon.squares.walking import (
    Doors,
    FightTurns,
    Movement,
    Sight,
    StepCost,
    Stuck,
    Traps,
    Walking,
)
from wending.procedures.dungeon.turns import DungeonTurn, dungeon_turn_parts
from wending.procedures.dungeon.zones.delving import Delve, Delving, Threshold, delving_parts, go_through
from wending.procedures.encounters.check import check_for_encounter
from wending.procedures.encounters.encounter import encounter
from wending.procedures.encounters.outset import (
    Distance,
    DistanceDice,
    Fact,
    Illumination,
    MoraleDice,
    OutsetRule,
    Surprise,
)
from wending.procedures.handover import Handover
from wending.procedures.supplies.packs import RATIONS, count_of, restock
from wending.procedures.supplies.supply import Supply
from wending.procedures.supplies.ware import Ware
from wending.procedures.travel.allowance import Allowance, nightfall
from wending.procedures.travel.going import Going
from wending.procedures.travel.leg import Crossed, Leg, tell_of_leg
from wending.procedures.travel.navigation import arrive, navigate, veers
from wending.procedures.travel.overland import Overland, Travel
from wending.procedures.travel.parts import overland_parts
from wending.procedures.travel.progress import Partway, Progress, Stint, stint_of

__all__ = [
    # A book, and where its parts apply
    "Rulebook", "BookText", "Part", "Preset", "only", "ON_HEXES", "ON_SQUARES", "ON_ZONES", "ON_ITS_MAPS",
    "KEEPING_THE_DAY",

    # The kinds of part
    "Action", "action", "Display", "display", "Reaction", "reaction", "Alarm", "Bar", "Perception", "Calculator",
    "Reckoning", "Conversion", "Handover", "Numbers", "Ware",

    # What a rule is handed, and how it refuses
    "Scene", "Table", "Denied", "named",

    # An action's arguments
    "NoArguments", "ActionSignature", "about", "line", "paragraph", "arguments",

    # Rules, settings, and the sums that cite them
    "Rule", "Setting", "Cited", "Why", "Sum", "resting_on", "half_up",

    # Dice and rolls
    "parse", "Dice", "Pool", "Check", "ByTotal", "AnyOne", "TOTAL", "Toss", "Verdict",

    # A book's own state: marks, the places in them, and how groups share them
    "Mark", "Label", "MapId", "PlaceText", "CHOSEN", "EITHER", "HELD", "INTENDED", "KNOWN", "RUN_UP", "Sharing",
    "afoot", "greatest", "owed",

    # The world
    "World", "Character", "Group", "Place", "Feature", "Glow", "Item", "Climate", "AnyMap", "Cell", "Ground",

    # Time
    "MINUTE", "HOUR", "DAY", "FIRST_MORNING", "is_night", "next_dawn",

    # Events, which change the world
    "Event", "FeatureGone", "FeatureSet", "ItemSet", "Moved", "SquaresSet",

    # Happenings, to which books react
    "BeddedDown", "Befell", "Dawned", "Disbanding", "Emptied", "Encountered", "Entered",
    "FightBegan", "Furnished", "GroundChanged",
    "Intruded", "Joined", "LayDownAgain", "Leaving", "Shelter", "Slept", "TimePassed", "Walked",

    # What players know
    "Incident", "Knowledge", "Notice",

    # Widgets
    "Widget", "offer", "value_offer", "field_of", "LinkEnd", "Card", "Field", "Grid", "GridCell", "Offer", "Option",
    "Paint", "Reach", "Readout", "Row", "Tool",

    # Words
    "as_label", "duration", "moment", "money",

    # Travel over hexes
    "overland_parts", "Overland", "Allowance", "nightfall", "Going", "Crossed", "Leg", "tell_of_leg", "arrive",
    "navigate", "veers", "Travel", "Partway", "Progress", "Stint", "stint_of",

    # Zones and squares
    "delving_parts", "Delving", "Floor", "Speeds", "Token", "walking_parts", "Doors", "FightTurns", "Movement", "Sight",
    "StepCost", "Stuck", "Traps", "Walking", "DungeonTurn", "dungeon_turn_parts", "Delve", "Threshold", "go_through",

    # Camp, sleep and food
    "Camp", "CampForm", "Choices", "Intruder", "camp_parts", "tell_of_the_camp", "EATEN", "Diet", "Round", "Supper",
    "eat", "end_the_day", "larder", "meal_parts", "Night", "next_morning", "nights_sleep", "sleep", "LAST_NIGHT",
    "camp", "camp_sheet",

    # Encounters and checks
    "encounter", "check_for_encounter", "Distance", "DistanceDice", "Fact", "Illumination", "MoraleDice",
    "OutsetRule", "Surprise",

    # Supplies
    "RATIONS", "count_of", "restock", "Supply",

    # A demo campaign, and what importers hand over
    "Demo", "Script", "Sketch", "Drawing", "PATHFINDER", "FIFTH_EDITION", "CharacterDraft",
    "read_level", "read_script", "read_sketch",
    "FeatureDraft",
]  # fmt: skip
