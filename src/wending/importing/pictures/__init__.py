"""Importing any picture as a map, by laying a grid of hexes or squares over it and cutting it up."""
