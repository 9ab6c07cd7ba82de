"""The common book's words and numbers, and the bits of English that every book needs."""
