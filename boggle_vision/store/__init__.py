"""Games in SQLite with their photos beside it, the migrations, and backups."""
