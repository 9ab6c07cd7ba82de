"""The web server: its routes, its WebSocket, and the access keys that let a device in."""
