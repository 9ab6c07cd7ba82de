"""The routes by which people and screens are let in."""
