"""The frames of a camera that is being aimed."""
