"""The letters that no word uses."""

from wordsearch.engine.taught.board import Board, Words


def solution(board: Board, words: Words) -> str:
    struck: set[int] = set()
    for word in words:
        places = board.places(word)
        if not places:
            continue  # not found
        for cells in places:
            struck.update(cells)  # strike it

    message = ""
    for cell in board.cells:
        if cell not in struck:
            message += board[cell]
    return message.upper()  # done
