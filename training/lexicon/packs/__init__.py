"""Build the packs in languages/."""
