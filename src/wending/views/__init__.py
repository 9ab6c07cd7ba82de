"""What the GM, a player and the TV are sent."""
