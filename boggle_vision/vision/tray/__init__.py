"""Read a tray: locate -> lattice -> cells -> faces -> prior -> scan."""
