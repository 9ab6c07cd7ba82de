"""Maps in play: naming their places, seeing them and editing them. Each kind of map has a folder, and a handler."""
