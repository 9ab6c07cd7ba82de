"""The formats of maps, a file or a folder to each.

To add one, write a `read` function of the type `reading.Format`, and list it in `reading.FORMATS`.
"""
