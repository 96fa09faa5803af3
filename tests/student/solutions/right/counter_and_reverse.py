class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        m, n = len(board), len(board[0])
        if len(word) > m * n:
            return False
        have = Counter(ch for row in board for ch in row)
        for ch, need in Counter(word).items():
            if have[ch] < need:
                return False
        # start from the rarer end
        if have[word[0]] > have[word[-1]]:
            word = word[::-1]

        def search(r, c, k):
            if board[r][c] != word[k]:
                return False
            if k == len(word) - 1:
                return True
            board[r][c] = ''
            ok = (r > 0 and search(r - 1, c, k + 1)) \
                or (r < m - 1 and search(r + 1, c, k + 1)) \
                or (c > 0 and search(r, c - 1, k + 1)) \
                or (c < n - 1 and search(r, c + 1, k + 1))
            board[r][c] = word[k]
            return ok

        return any(search(r, c, 0) for r in range(m) for c in range(n))
