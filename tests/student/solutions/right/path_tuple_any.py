class Solution:
    def exist(self, board, word):
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]

        def extend(trail):
            r, c = trail[-1]
            if board[r][c] != word[len(trail) - 1]:
                return False
            if len(trail) == len(word):
                return True
            return any(
                extend(trail + (nxt,))
                for nxt in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c))
                if nxt in cells and nxt not in trail
            )

        return any(extend((cell,)) for cell in cells)
