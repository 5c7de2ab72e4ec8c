"""From photos to a board and lists, for every front end.

`changes` and `dice` only add to a round's evidence. `sorter` derives all else from that, and
`placing` writes the result into the round.
"""
