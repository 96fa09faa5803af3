"""Puzzles whose bending words, with the message, use every cell exactly once.

`boards` and `choosing` find a board and the words that have just its number of letters, and
`obstacles` rules out what no search could make. A `Patchwork` is then covered with *threads*: one
for each word, and one of a single cell for each letter of the message. `repair` lays a few threads
anew wherever there is a *fault*, which breaks a guarantee, or a *blemish*, which only looks poor.
"""
