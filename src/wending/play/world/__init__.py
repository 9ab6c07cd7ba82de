"""The world round the group: its calendar, weather and reminders, and what is told of it."""
