"""What a browser has in place of a computer's services, and the entry point of its worker."""
