"""What the generators need of a campaign: its words, creatures and terrains, and a map as it now stands."""

from wending.content.creature import Creature
from wending.content.generated.requests import DungeonKind
from wending.content.generated.words import OWN_WORDS
from wending.content.living.factions.faction import factions_of
from wending.content.maps.draft import FeatureDraft, HexMapDraft
from wending.content.roll_tables.draw import by_name
from wending.content.roll_tables.row_text import tables_rolled
from wending.content.roster import all_creatures, creature_id
from wending.engine.model.world import World
from wending.engine.rules.scene import Scene
from wending.generation.bestiary import bestiary
from wending.generation.materials import Materials
from wending.generation.progress import Progress
from wending.generation.word_tables import WordTables, shipped_words
from wending.maps.hex.grid import Cell, cell_of
from wending.maps.hex.map import HexMap


def materials_of(scene: Scene, progress: Progress, dungeons: DungeonKind | None = None) -> Materials:
    """A campaign's materials. By default, dungeons are on squares only if one of its books runs those."""
    world = scene.world
    if dungeons is None:
        dungeons = "square" if scene.book_for("square") else "zone"
    factions = [each.name for each in factions_of(world)]
    return Materials(words_of(world), _creatures_of(world), world.terrain_types(), dungeons, progress, factions)


def words_of(world: World) -> WordTables:
    """The shipped words under the GM's own, with those of the campaign's other tables that the GM's rows roll."""
    own = OWN_WORDS.value_in(world, world).values()
    if not own:
        return shipped_words()
    words, in_play = shipped_words().overlaid(own), by_name(world.tables.values())
    borrowed = {}
    unread = [row for each in own for row in each.rows]
    while unread:
        row = unread.pop()
        for name in tables_rolled(f"{row.text} {row.notes}", in_play):
            table = in_play(name)
            if table and table.id not in borrowed and not words.get(name):
                borrowed[table.id] = table
                unread += table.rows
    return WordTables([*words, *borrowed.values()])


def _creatures_of(world: World) -> list[Creature]:
    """The bestiary, with the campaign's own creatures in place of their namesakes."""
    return list({creature_id(each.name): each for each in (*bestiary(), *all_creatures(world))}.values())


def crossed(scene: Scene, land: HexMap) -> set[Cell]:
    """The hexes of a map where anyone believes that they have been, and those where the groups truly are."""
    cells: set[Cell] = set()
    for knowledge in scene.state.minds.values():
        if known := knowledge.map_as(HexMap, land.id):
            cells |= {cell for cell, fog in known.fog.items() if fog in ("visited", "mapped")}
    for group in scene.world.groups.values():
        if group.outside and group.outside.map == land.id and (cell := cell_of(group.outside.label)):
            cells.add(cell)
    return cells


def as_draft(world: World, land: HexMap) -> HexMapDraft:
    """A map with its features, so far as stocking reads them."""
    features = tuple(
        FeatureDraft(each.place.label, each.name, each.icon, each.visibility, each.text, settlement=each.settlement)
        for each in world.features_on(land.id)
    )
    return HexMapDraft(land.name, land.grid, tuple(sorted(land.hexes.items(), key=lambda pair: pair[0])), features)
