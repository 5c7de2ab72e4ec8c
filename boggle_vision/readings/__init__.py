"""What a photo gave, as plain values, and two photos of one thing together."""
