"""Games in SQLite, their migrations, and backups."""
