"""The Python API. `boggle_vision` exports what is public of it."""
