"""What a club gives out to those who are not at a screen of Wending's: posts for Discord, and the town crier."""
