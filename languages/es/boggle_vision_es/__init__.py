"""boggle-vision's Spanish dictionary."""

FORMAT = 1
