STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


class Solution:
    def exist(self, board, word):
        for r in range(len(board)):
            for c in range(len(board[0])):
                if self.search(board, r, c, word):
                    return True
        return False

    def search(self, board, r, c, rest):
        if not rest:
            return True
        try:
            letter = board[r][c]
        except IndexError:  # off the board
            return False
        if letter != rest[0]:
            return False

        board[r][c] = "#"
        for down, across in STEPS:
            row, col = r + down, c + across
            if self.search(board, row, col, rest[1:]):
                return True
        board[r][c] = letter
        return False
