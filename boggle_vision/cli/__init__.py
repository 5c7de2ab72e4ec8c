"""The command line. Each command imports its heavy modules itself, so start-up stays quick."""
