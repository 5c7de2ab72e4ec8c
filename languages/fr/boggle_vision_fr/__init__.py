"""boggle-vision's French dictionary."""

FORMAT = 1
