"""One round, saved or not. The terminal, the library and the phones all play it through these."""
