"""Jobs on the way: who has which, and how they are chosen."""
