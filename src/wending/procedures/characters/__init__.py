"""What befalls a character: conditions, healing, and leaving the group."""
