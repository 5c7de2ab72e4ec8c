"""Builds the word lists and definitions in boggle_vision/data."""
