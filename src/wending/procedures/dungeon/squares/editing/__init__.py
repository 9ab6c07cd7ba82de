"""What the GM can add to a square map under any book: doors, lights, room notes and things."""
