"""What a server needs to be left running: its log, and its health check."""
