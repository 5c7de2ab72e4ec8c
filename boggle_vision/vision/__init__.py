"""Pixels in, letters out. Its networks, and the decoding of files, are handed to it."""
