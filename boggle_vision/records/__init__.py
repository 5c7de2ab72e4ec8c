"""What happened in a game, as plain values, and the scores that follow from it.

A round is the same value whether or not it is saved. Released fields keep their meaning.
"""
