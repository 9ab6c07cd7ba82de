"""The common book, which every campaign has: what a GM and the players do under any rules."""
