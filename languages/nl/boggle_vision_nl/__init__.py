"""boggle-vision's Dutch dictionary."""

FORMAT = 1
