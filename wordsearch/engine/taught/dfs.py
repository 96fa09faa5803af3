"""Depth-first search, one word at a time."""

from wordsearch.engine.taught.board import Board, Word, Words


def exists(board: Board, word: Word) -> bool:
    visited = set()

    def dfs(cell: int | None, i: int) -> bool:
        if cell is None:
            return False  # off the board
        if cell in visited:
            return False  # already used
        if board[cell] != word[i]:
            return False  # wrong letter
        visited.add(cell)  # step in
        if i == len(word) - 1:
            return True  # word found
        for neighbour in board.around(cell):
            if dfs(neighbour, i + 1):
                return True
        visited.remove(cell)  # step back
        return False

    for start in board.cells:
        if dfs(start, 0):
            return True
    return False  # not found


def find_words(board: Board, words: Words) -> Words:
    found = []
    for word in words:
        if exists(board, word):
            found.append(word)
    return found
