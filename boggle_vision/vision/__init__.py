"""Pixels in, letters out: one module for each stage."""
