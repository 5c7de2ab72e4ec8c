"""Builds everything in boggle_vision/data. Not shipped."""
