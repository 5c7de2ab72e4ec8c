"""Where this user's games and downloads are kept."""

from pathlib import Path


def data_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("boggle-vision", appauthor=False)


def cache_folder() -> Path:
    import platformdirs

    return platformdirs.user_cache_path("boggle-vision", appauthor=False) / "models"
