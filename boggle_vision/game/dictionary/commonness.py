"""How well known a word is."""

from enum import IntEnum


class Commonness(IntEnum):
    COMMONEST = 0
    COMMON = 1
    KNOWN = 2
    VARIANT = 3  # an everyday word in a spelling or a form that is seldom met: ALTHO
    RARE = 4  # in large dictionaries
    WORD_GAMES = 5  # only in lists that were made for word games and crosswords
