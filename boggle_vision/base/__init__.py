"""What every other package stands on: errors, limits, notices, files and text."""
