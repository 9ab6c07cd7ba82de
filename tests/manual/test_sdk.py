"""A rulebook's author needs only `wending.sdk`, and `wending.conformance` for its test."""

import ast
import builtins
import re

from tests.support.game import BY_THE_BOOK
from tests.support.paths import ROOT
from wending import conformance, sdk
from wending.engine.rules import sharing

EXAMPLE = ROOT / "examples" / "four-watches"
EXPORTS = {name: getattr(module, name) for module in (sdk, conformance) for name in module.__all__}


def wending_modules_imported_under(folder):
    modules = set()
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                modules.add(node.module or "")
            elif isinstance(node, ast.Import):
                modules.update(each.name for each in node.names)
    return {module for module in modules if module.partition(".")[0] == "wending"}


def members_of(exported):
    """The methods and fields of a class. Some of a scene's are only set as it is made."""
    if not isinstance(exported, type):
        return set()
    once_made = vars(BY_THE_BOOK) if issubclass(exported, type(BY_THE_BOOK)) else ()
    return {*dir(exported), *getattr(exported, "__annotations__", ()), *once_made}


def is_exported(name):
    """Whether it is an export, `Owner.member`, `owner.member` for an instance, or a bare member of any export."""
    owner, _, member = name.partition(".")
    if member:
        return member.partition(".")[0] in members_of(EXPORTS.get(owner[0].upper() + owner[1:]))
    return name in EXPORTS or any(name in members_of(each) for each in EXPORTS.values())


def test_the_example_imports_only_the_sdk():
    assert wending_modules_imported_under(EXAMPLE / "src") == {"wending.sdk"}
    assert wending_modules_imported_under(EXAMPLE / "tests") == {"wending.conformance"}


def test_every_name_in_the_guide_is_exported():
    guide = (ROOT / "docs" / "writing-a-rulebook.md").read_text(encoding="utf-8")
    prose = re.sub(r"```.*?```", "", guide, flags=re.DOTALL)
    names = {found[0] for span in re.findall(r"`([^`]+)`", prose) if (found := re.match(r"[\w.]+(?=\(|$)", span))}
    not_ours = {"conformance", *dir(builtins)}
    names = {name for name in names - not_ours if not re.fullmatch(r"wending\..*|.*\.(py|toml)", name)}
    assert {"Rulebook", "table.roll", "owed"} <= names
    assert sorted(name for name in names if not is_exported(name)) == []


def test_every_ready_made_way_of_sharing_is_exported():
    ways = {name for name, each in vars(sharing).items() if isinstance(each, sharing.Sharing)}
    assert ways - EXPORTS.keys() == set()


def test_the_sdk_lists_each_name_that_it_imports_once():
    assert sorted(sdk.__all__) == sorted(name for name in vars(sdk) if not name.startswith("_"))
