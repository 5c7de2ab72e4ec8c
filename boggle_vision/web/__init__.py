"""HTTP and the pages for phones. No rule of the game lives here."""
