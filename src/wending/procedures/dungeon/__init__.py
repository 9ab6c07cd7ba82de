"""Exploring a site, by zones or by squares, and counting its turns."""
