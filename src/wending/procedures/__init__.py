"""What rulebooks are built from: travel, the day, dungeons, encounters, checks and supplies."""
