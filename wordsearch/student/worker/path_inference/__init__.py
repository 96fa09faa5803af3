"""The path that a student's code has matched so far, inferred without relying on any name.

A *witness* is a part of the running code that may know the path:

- `attempts.py`: the calls of one function, or the entries taken from one stack or queue. Each
  tries one cell, and came from the attempt at the cell before it. `matching.py` says when
  that cell is matched.
- `holders.py`: a variable that holds cells, or the cells that are overwritten on the board.
  `ordering.py` reads them as a path.

A *locator* says which of a witness's numbers are the row and the column. A witness is *borne out*
if its cells are chains of neighbours that spell the starts of words.

Small boards are full of coincidences, so `inference.py` first runs the code on a board made for the
purpose. It hears every witness with every locator there, and follows the best through the real run.
If none is borne out, a smaller board shows whether the code walks every path, whatever it spells.
"""
