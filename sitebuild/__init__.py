"""Build the phone app as a folder of static files: python -m sitebuild FOLDER."""
