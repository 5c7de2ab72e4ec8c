"""Find the words on a page, cut them out, and show them to the networks. It needs no clue."""
