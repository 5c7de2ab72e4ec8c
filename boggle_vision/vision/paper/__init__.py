"""Read paper: `sheets` -> `words` -> `decode`."""
