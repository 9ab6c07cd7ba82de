"""The common book's actions that add a GM's maps, keys, random tables and characters, or merge in newer copies.

For a file, they are the last of the three steps that `wending.importing` describes.
"""
