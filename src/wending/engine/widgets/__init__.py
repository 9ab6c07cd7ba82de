"""How a rulebook describes what to show, with no browser code."""
