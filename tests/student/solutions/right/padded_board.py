class Solution:
    def exist(self, board, word):
        edge = ['.'] * (len(board[0]) + 2)
        g = [edge] + [['.'] + row + ['.'] for row in board] + [edge]

        def dfs(r, c, k):
            if g[r][c] != word[k]:
                return False
            if k == len(word) - 1:
                return True
            g[r][c] = '.'
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if dfs(a, b, k + 1):
                    return True
            g[r][c] = word[k]
            return False

        for r in range(1, len(g) - 1):
            for c in range(1, len(edge) - 1):
                if dfs(r, c, 0):
                    return True
        return False
