"""Your game: a procedure as a page of sentences with blanks in them, which the form draws and the manual prints.

`chapters` has the wording. Each blank knows how to write what is typed in it, so `draft.py` can apply any edit.
"""
