"""Measure the reading of paper against labelled photos."""
