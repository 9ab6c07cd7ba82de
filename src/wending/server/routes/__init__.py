"""The HTTP routes, which `docs/protocol.md` lists."""
