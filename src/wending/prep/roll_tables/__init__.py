"""Writing random tables, attaching them to places, and rolling them by hand."""
