"""Made-up actors, in the shapes in which Foundry's dnd5e system exports them."""

import json

SCORES = {"str": 8, "dex": 17, "con": 14, "int": 12, "wis": 13, "cha": 10}


def item(name, type, effects=(), **system):
    return {"_id": name.replace(" ", ""), "name": name, "type": type, "system": system, "effects": list(effects)}


def class_item(name, die, *choices):
    """A class with a level for each choice of hit points."""
    hit_points = {"type": "HitPoints", "value": {str(level): each for level, each in enumerate(choices, 1)}}
    return item(name, "class", identifier=name.lower(), levels=len(choices), hitDice=die, advancement=[hit_points])


def effect(name, path, value, mode=2, **more):
    return {"name": name, "changes": [{"key": f"system.{path}", "mode": mode, "value": value}], **more}


def tamsin(*more_items, effects=(), **changes):
    """A dwarf rogue of level 5, with 38 hit points. `changes` replace parts of her `system`."""
    increase = {"type": "AbilityScoreImprovement", "value": {"assignments": {"con": 2}}}
    abilities = {key: {"value": score, "proficient": int(key in ("dex", "int"))} for key, score in SCORES.items()}
    system = {
        "abilities": abilities,
        "attributes": {
            "hp": {"value": 38, "max": None, "bonuses": {"level": "", "overall": ""}},
            "movement": {"walk": None, "units": None},
            "senses": {"darkvision": None},
        },
        "details": {"race": "Dwarf"},
        "skills": {"ste": {"value": 2, "ability": "dex"}, "sur": {"value": 1}, "his": {"value": 0.5}},
        "tools": {"thief": {"value": 1}},
        "currency": {"pp": 1, "gp": 5, "ep": 1, "sp": 0, "cp": 3},
    }
    items = [
        item("Dwarf", "race", movement={"walk": 25, "units": "ft"}, senses={"darkvision": 60}, advancement=[increase]),
        class_item("Rogue", "d8", "max", "avg", "avg", 3, 7),
        item("Rations", "consumable", quantity=5, weight={"value": 2, "units": "lb"}),
        item("Torch", "consumable", quantity=4, weight=1),
        item("Crowbar", "loot", quantity=1, weight={"value": 5, "units": "lb"}),
        item("Unarmed Strike", "weapon"),
        item("Sneak Attack", "feat"),
        *more_items,
    ]
    return {"name": "Tamsin", "type": "character", "system": system | changes, "items": items, "effects": list(effects)}


def exported(actor):
    return json.dumps(actor).encode()
