"""The routes of the club between games."""
