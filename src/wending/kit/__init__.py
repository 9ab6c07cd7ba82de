"""What rulebooks share. Its actions make up the common book, which every campaign has."""
