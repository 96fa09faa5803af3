"""The first place where a word runs straight."""

from wordsearch.engine.taught.board import Board, Place, Word, Words


def search(board: Board, word: Word) -> Place | None:
    for start in board.cells:
        if board[start] != word[0]:
            continue  # wrong letter
        for way in board.directions:  # step in
            cells = board.line(start, way, len(word))
            if len(cells) < len(word):
                continue  # off the board
            if board.read(cells) != word:
                continue  # wrong letter
            return start, way  # word found
    return None  # not found


def find_words(board: Board, words: Words) -> Words:
    found = []
    for word in words:
        if search(board, word):
            found.append(word)
    return found
