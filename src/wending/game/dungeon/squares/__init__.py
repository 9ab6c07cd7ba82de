"""Square maps under a procedure: walking, searching, locks, traps and the editor's tools."""
