STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])

        # Each entry is a path still to be extended.
        stack = []
        for r in range(rows):
            for c in range(cols):
                if board[r][c] == word[0]:
                    stack.append([(r, c)])

        while stack:
            path = stack.pop()
            if len(path) == len(word):
                return True
            row, col = path[-1]
            for down, across in STEPS:
                r, c = row + down, col + across
                if not 0 <= r < rows:
                    continue
                if not 0 <= c < cols:
                    continue
                if board[r][c] == word[len(path)]:
                    stack.append(path + [(r, c)])
        return False
