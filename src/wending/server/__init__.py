"""HTTP, WebSocket and keys."""
