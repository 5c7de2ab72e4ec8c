"""Every operation of a round and a game, once: who may, what changes, and what is shown."""
