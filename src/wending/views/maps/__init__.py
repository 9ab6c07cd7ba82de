"""Maps as a screen is sent them: chunks, markers and tiles of pictures."""
