class Solution:
    def exist(self, board, word):
        rows, cols = len(board), len(board[0])
        visited = set()

        def search(r, c, i):
            if not (0 <= r < rows and 0 <= c < cols):
                return False
            if (r, c) in visited:
                return False
            if board[r][c] != word[i]:
                return False
            if i == len(word) - 1:
                return True

            visited.add((r, c))
            found = (
                search(r + 1, c, i + 1)
                or search(r - 1, c, i + 1)
                or search(r, c + 1, i + 1)
                or search(r, c - 1, i + 1)
            )
            return found

        for r in range(rows):
            for c in range(cols):
                if search(r, c, 0):
                    return True
        return False
