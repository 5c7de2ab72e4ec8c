"""Tell a person where to point the camera, and decide when it shoots."""
