"""boggle-vision's Italian dictionary."""

FORMAT = 1
