"""Typed lists, in the few shapes that a file of them may have.

    one list                 rest, quest           `lines`
    names with their words   Sam: rest quest       `lines`, `sections`, `chat`, `unmarked`
    a column a player        Sam,Mara / rest,top   `tables`, `columns`, `pasted`
    a row a word or player   Sam,rest / Mara,top   `tables`, `rows`

`read` is the way in. Whatever is neither a word nor a name is kept in `ListFile.skipped`.
"""
