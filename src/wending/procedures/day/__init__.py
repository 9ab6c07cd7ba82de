"""A group's day: camp, sleep, meals and the inn."""
