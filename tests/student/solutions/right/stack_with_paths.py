class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        stack = []
        for r in range(rows):
            for c in range(cols):
                if board[r][c] == word[0]:
                    stack.append((r, c, [(r, c)]))
        while stack:
            r, c, so_far = stack.pop()
            if len(so_far) == len(word):
                return True
            for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
                nr, nc = r + dr, c + dc
                if nr in range(rows) and nc in range(cols) and (nr, nc) not in so_far:
                    if board[nr][nc] == word[len(so_far)]:
                        stack.append((nr, nc, so_far + [(nr, nc)]))
        return False
