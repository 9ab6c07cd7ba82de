"""The contract with a rulebook, and the running of its rules."""
