class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        h, w = len(board), len(board[0])

        @cache
        def f(r, c, k, mask):
            if k == len(word):
                return True
            bit = 1 << (r * w + c)
            if mask & bit or board[r][c] != word[k]:
                return False
            for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= a < h and 0 <= b < w and f(a, b, k + 1, mask | bit):
                    return True
            return False

        return any(f(r, c, 0, 0) for r, c in product(range(h), range(w)))
