"""The one import for a rulebook. Names here stay from one release to the next; any other may move."""

from wending.content.demo_files import Drawing, Sketch, read_level, read_script, read_sketch
from wending.dice.notation import Dice, Pool, parse
from wending.dice.readings import TOTAL, AnyOne, ByTotal
from wending.engine.knowledge.news import map_news, mark_news
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import DAY, FIRST_MORNING, HOUR, MINUTE, duration, half_up, moment
from wending.engine.model.character import Character, Group
from wending.engine.model.character_draft import PATHFINDER, CharacterDraft
from wending.engine.model.citation import Rule, Sum, Why
from wending.engine.model.events import (
    Event,
    FeatureGone,
    FeatureSet,
    ItemSet,
    MarkSet,
    Moved,
    PictureSet,
    SightSet,
    SquareMapSet,
    SquaresSet,
    WallsSet,
)
from wending.engine.model.feature import Feature, FeatureKind, Glow, Place
from wending.engine.model.item import Item, money
from wending.engine.model.map_draft import FeatureDraft
from wending.engine.model.picture_marks import HORIZON
from wending.engine.model.weather import Climate
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.action import Action, Bar, action
from wending.engine.rules.arguments import NoArguments, about, arguments, line, paragraph, spoken
from wending.engine.rules.book_text import BookText
from wending.engine.rules.calculator import Calculator, Reckoning
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import is_night, next_dawn
from wending.engine.rules.happenings import (
    BeddedDown,
    Befell,
    Dawned,
    Disbanding,
    Emptied,
    Entered,
    FightBegan,
    Furnished,
    GroundChanged,
    Joined,
    LayDownAgain,
    Shelter,
    Slept,
    TimePassed,
    Unknowable,
    Walked,
)
from wending.engine.rules.mark import Mark
from wending.engine.rules.mark_places import Label, MapId, PlaceText
from wending.engine.rules.offers import field_of, offer, value
from wending.engine.rules.perception import Perception
from wending.engine.rules.questions import NOTHING_IN_SIGHT, Check, Toss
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
from wending.engine.rules.sharing import CHOSEN, EITHER, HELD, KNOWN, Sharing, afoot, greatest, owed
from wending.engine.rules.table import Alarm, Reaction, Table, reaction
from wending.engine.widgets.vocabulary import (
    Card,
    Entry,
    Field,
    Grid,
    Offer,
    Option,
    Paint,
    Reach,
    Readout,
    Row,
    Tool,
    Widget,
)
from wending.procedures.characters.conversion import Conversion
from wending.procedures.day.camp import Camp, CampForm, Choices, Intruder, camp_parts, tell_of_the_camp
from wending.procedures.day.diet import Diet, Round, Supper
from wending.procedures.day.food import eat, end_the_day, larder, meal_parts
from wending.procedures.day.night import Night, next_morning, nights_sleep, sleep
from wending.procedures.day.plain_camp import LAST_NIGHT, camp, camp_sheet
from wending.procedures.dungeon.delving import Delve, Delving, Threshold, delving_parts
from wending.procedures.encounters.check import check_for_encounter
from wending.procedures.encounters.encounter import encounter
from wending.procedures.supplies.packs import RATIONS, count_of, restock
from wending.procedures.supplies.supply import Supply
from wending.procedures.supplies.ware import Ware
from wending.procedures.travel.going import Going
from wending.procedures.travel.journey import overland_parts
from wending.procedures.travel.overland import Crossed, Leg, Overland, Travel

__all__ = [
    "CHOSEN",
    "DAY",
    "EITHER",
    "FIRST_MORNING",
    "HELD",
    "HORIZON",
    "HOUR",
    "KEEPING_THE_DAY",
    "KNOWN",
    "LAST_NIGHT",
    "MINUTE",
    "NOTHING_IN_SIGHT",
    "ON_HEXES",
    "ON_ITS_MAPS",
    "ON_SQUARES",
    "ON_ZONES",
    "PATHFINDER",
    "RATIONS",
    "TOTAL",
    "Action",
    "Alarm",
    "AnyOne",
    "Bar",
    "BeddedDown",
    "Befell",
    "BookText",
    "ByTotal",
    "Calculator",
    "Camp",
    "CampForm",
    "Card",
    "Character",
    "CharacterDraft",
    "Check",
    "Choices",
    "Cited",
    "Climate",
    "Conversion",
    "Crossed",
    "Dawned",
    "Delve",
    "Delving",
    "Demo",
    "Denied",
    "Dice",
    "Diet",
    "Disbanding",
    "Display",
    "Drawing",
    "Emptied",
    "Entered",
    "Entry",
    "Event",
    "Feature",
    "FeatureDraft",
    "FeatureGone",
    "FeatureKind",
    "FeatureSet",
    "Field",
    "FightBegan",
    "Furnished",
    "Glow",
    "Going",
    "Grid",
    "GroundChanged",
    "Group",
    "Intruder",
    "Item",
    "ItemSet",
    "Joined",
    "Knowledge",
    "Label",
    "LayDownAgain",
    "Leg",
    "MapId",
    "Mark",
    "MarkSet",
    "Moved",
    "Night",
    "NoArguments",
    "Notice",
    "Offer",
    "Option",
    "Overland",
    "Paint",
    "Part",
    "Perception",
    "PictureSet",
    "Place",
    "PlaceText",
    "Pool",
    "Preset",
    "Reach",
    "Reaction",
    "Readout",
    "Reckoning",
    "Round",
    "Row",
    "Rule",
    "Rulebook",
    "Scene",
    "Script",
    "Setting",
    "Sharing",
    "Shelter",
    "SightSet",
    "Sketch",
    "Slept",
    "SquareMapSet",
    "SquaresSet",
    "Sum",
    "Supper",
    "Supply",
    "Table",
    "Threshold",
    "TimePassed",
    "Tool",
    "Toss",
    "Travel",
    "Unknowable",
    "Walked",
    "WallsSet",
    "Ware",
    "Why",
    "Widget",
    "World",
    "about",
    "action",
    "afoot",
    "arguments",
    "camp",
    "camp_parts",
    "camp_sheet",
    "check_for_encounter",
    "count_of",
    "delving_parts",
    "display",
    "duration",
    "eat",
    "encounter",
    "end_the_day",
    "field_of",
    "greatest",
    "half_up",
    "is_night",
    "larder",
    "line",
    "map_news",
    "mark_news",
    "meal_parts",
    "moment",
    "money",
    "named",
    "next_dawn",
    "next_morning",
    "nights_sleep",
    "offer",
    "only",
    "overland_parts",
    "owed",
    "paragraph",
    "parse",
    "reaction",
    "read_level",
    "read_script",
    "read_sketch",
    "resting_on",
    "restock",
    "sleep",
    "spoken",
    "tell_of_the_camp",
    "value",
]
