"""Changing a campaign that is under way to a procedure, from rulebooks or from another game's procedure.

Each step tells the GM what carries over, and calls `leave_behind` for what does not. So a rehearsal is the preview.
"""
