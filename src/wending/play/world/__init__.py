"""The world round the group: time, weather, reminders, pins, and the places that it comes upon."""
