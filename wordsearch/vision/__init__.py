"""Pixels in, a lattice of letters out. A point is a complex number: x + y·j, with y downwards."""
