"""Steps for a faction's goal, written from tables of words and aimed at the places of a map."""
