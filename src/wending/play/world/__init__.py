"""The world round the group: time, weather, reminders, rumours, pins, and the places that it comes upon."""
