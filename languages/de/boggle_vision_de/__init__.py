"""boggle-vision's German dictionary."""

FORMAT = 1
