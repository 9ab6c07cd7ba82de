"""Zone maps under a procedure: moving, searching, locks and traps."""
