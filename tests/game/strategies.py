from hypothesis import strategies as st

from boggle_vision import Board


def boards(faces, sizes=(4, 5, 6)):
    def of_size(size):
        return st.lists(st.sampled_from(faces), min_size=size * size, max_size=size * size)

    return st.sampled_from(sizes).flatmap(of_size).map(Board.of)
