from collections import deque


class Solution:
    def exist(self, board, word):
        m, n = len(board), len(board[0])
        q = deque()
        seen = set()
        for i, row in enumerate(board):
            for j, ch in enumerate(row):
                if ch == word[0]:
                    q.append((i, j, 1))
        while q:
            i, j, k = q.popleft()
            seen.add((i, j))
            if k == len(word):
                return True
            for x, y in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
                if 0 <= x < m and 0 <= y < n and (x, y) not in seen and board[x][y] == word[k]:
                    q.append((x, y, k + 1))
        return False
