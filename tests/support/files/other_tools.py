"""Small files as Worldographer, donjon and Pathbuilder write them."""

import gzip
import json

LEGEND = ["Blank", "Classic/Flat Grassland", "Classic/Flat Forest Mixed Heavy", "Classic/Water Sea", "Flat Moss"]


def world_xml(columns=("112", "130", "114"), drawn="", orientation="COLUMNS", numbering="", legend=LEGEND):
    """A Worldographer map's XML. Each digit of a column is the number of a terrain in the legend."""
    tiles = "".join("<tilerow>\n" + "".join(f"{n}\t1\t0\t0\t0\tZ\n" for n in each) + "</tilerow>\n" for each in columns)
    terrains = "\t".join(f"{name}\t{number}" for number, name in enumerate(legend))
    return (
        f"<?xml version='1.1' encoding='utf-16'?>\n<map type='WORLD' hexOrientation='{orientation}'>\n"
        f"<gridandnumbering {numbering}/>\n<terrainmap>{terrains}</terrainmap>\n"
        f"<tiles viewLevel='WORLD' tilesWide='{len(columns)}' tilesHigh='{len(columns[0])}'>\n{tiles}</tiles>\n"
        f"{drawn}</map>"
    )


def packed(xml):
    return gzip.compress(f"\ufeff{xml}".encode("utf-16-be"), mtime=0)


def at(x, y, level="WORLD"):
    return f"<location viewLevel='{level}' x='{x}' y='{y}'/>"


DRAWN = f"""
<features>
<feature type="Classic/Settlement Town" uuid="t">{at(375, 300)}<label>{at(0, 0)}Öxmere</label></feature>
<feature type="Military Castle" isGMOnly="true">{at(600, 750)}</feature>
<feature type="Symbol Star">{at(150, 150)}</feature>
<feature type="Military Tower">{at(9000, 150)}</feature>
</features>
<labels><label>{at(160, 430)}The Wold</label><label>{at(150, 150, "KINGDOM")}Close up</label></labels>
<shapes><shape type="Path"/></shapes>
<notes>
<note parent="t" title="Reeve"><notetext><![CDATA[<html><body><p>Owes &amp; lies.</p><p>Limps.</p>]]></notetext></note>
<note viewLevel="WORLD" x="600" y="150" title="Ambush"><notetext>At dusk.</notetext></note>
<note title="Well"><notetext>Dry.</notetext>{at(600, 450)}</note>
</notes>
"""

NEEDLE = (
    "Wasp Needle: DC 12 to find, DC 9 to disable;\n  whoever turns the handle, DC 14 save or take 2d4 poison damage"
)
_BITS = {"1": 2 | 1 << 6, "2": 2 | 2 << 6, ".": 4, "L": 4 | 0x80000, "S": 4 | 0x100000, "<": 4 | 0x800000, " ": 0}
PLAN = ("           ", "   111 222 ", " <.111L222 ", "   111 222 ", "    S      ", "    ..     ")


def vault(plan=PLAN, lock=17, hoard="30 gp, 2 x opal (10 gp)", smell="It smells of wax", **changes):
    """Stairs at 1,2, room 1, a locked and trapped door at 6,2, and room 2. A secret door at 4,4 hides a pit trap."""
    door = {"col": 5, "row": 1, "desc": f"Trapped and Locked Oak Door (DC {lock} to open, DC 22 to break; 25 hp)"}
    secret = {"col": 3, "row": 3, "desc": "Secret (DC 11 to find) Unlocked Slab (40 hp)", "secret": "Behind a loom"}
    chest = ["Hidden (DC 8 to find) Locked Tin Chest (DC 6 to unlock, DC 7 to break; 5 hp)", "--", hoard]
    pit = "Loose Flag: DC 16 to find, DC 10 to disable; +5 to hit against one target, 1d6 damage"
    parts = {
        "cell_bit": {"room": 2},
        "settings": {"name": "The Chandler's Vault", "bleed": 1},
        "cells": [[_BITS[sign] for sign in row] for row in plan],
        "rooms": [
            None,
            {"id": 1, "doors": {"east": [door | {"trap": NEEDLE}], "south": [secret]}},
            {
                "id": "2",
                "contents": {"detail": {"room_features": smell, "hidden_treasure": chest, "monster": ["Moth"]}},
            },
        ],
        "corridor_features": {"a": {"detail": pit, "marks": [{"col": 5, "row": 5}]}},
        "details": {"history": "Dug for tallow.", "special": None},
        "wandering_monsters": {"1": "Rat (cr 0, p 1); easy, sniffing", "2": "3 x Moth (cr 1, p 2); hard, circling"},
    }
    return json.dumps(parts | changes).encode()


SHEET = "\t\t\t\t\t\n\tSU\tSUU\tF\tDL\tF\n\t\t\tDST\t\tDPB\n\t\t\tF\tF\tF\n"


def hero(level=3, **changes):
    build = {
        "name": "Wren ",
        "level": level,
        "size": 1,
        "ancestry": "Gnome",
        "attributes": {
            "ancestryhp": 8,
            "classhp": 10,
            "bonushp": 1,
            "bonushpPerLevel": 1,
            "speed": 25,
            "speedBonus": -5,
        },
        "abilities": {"str": 9, "dex": 18, "con": 14, "int": 10, "wis": 13, "cha": 8},
        "proficiencies": {"perception": 4, "survival": 2, "reflex": 2, "thievery": 2},
        "specials": ["Darkvision"],
        "feats": [["Fleet", None]],
        "equipment": [["Rations", 2], ["Rope", 1, "Invested"]],
        "money": {"gp": 3, "sp": 4},
    }
    return json.dumps({"success": True, "build": build | changes}).encode()
