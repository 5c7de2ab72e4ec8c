"""A round that is given all at once and held in memory, as by the terminal and the library."""
