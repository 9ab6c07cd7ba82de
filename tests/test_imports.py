"""Tests share code only through `tests/support`."""

import ast

from tests.support.paths import ROOT


def imported_by(path):
    """The dotted name of everything that a file imports. A relative import keeps its leading dots."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module or ''}.{each.name}" for each in node.names)


def test_no_test_module_or_conftest_is_imported():
    strays = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / "tests").rglob("*.py")
        for name in imported_by(path)
        if name.startswith(("tests.", "conftest", "test_", ".")) and not name.startswith("tests.support.")
    ]
    assert strays == []
