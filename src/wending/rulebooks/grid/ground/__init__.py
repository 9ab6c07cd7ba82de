"""The ground underfoot: what it costs to cross, the harm that it does, and climbing out of it."""
