"""Read a paper list: lines -> strips -> frames -> words."""
