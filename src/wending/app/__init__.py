"""A campaign in use: authorise, run, append, publish."""
