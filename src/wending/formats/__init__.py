"""Other tools' files, read into plain engine values."""
