"""A page is blocks under headings: whose each is, and which of them count."""
