"""Find the sheets in a photo, and flatten each."""
