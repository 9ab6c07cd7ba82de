"""Other tools' files, read into the plain values of `content`. This is the first step of `wending.importing`."""
