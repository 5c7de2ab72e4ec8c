"""Typed lists, in the few shapes that a file of them may have.

    one list                 rest, quest
    names with their words   Sam: rest quest       (`lines`)
    a column a player        Sam,Mara / rest,top   (`tables`)
    a row a word or player   Sam,rest / Mara,top   (`tables`)

Whatever is neither a word nor a name is kept in `ListFile.skipped`, so that it can be shown.
"""
