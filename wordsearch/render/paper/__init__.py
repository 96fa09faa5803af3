"""Pages to print, and boards as pictures. Lengths are in millimetres."""
