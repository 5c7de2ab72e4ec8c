"""Which spellings are words, in which language, and what they mean."""
