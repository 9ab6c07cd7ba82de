"""The story of play, day by day, for the GM or for one mind, and the forms in which it is handed out."""
