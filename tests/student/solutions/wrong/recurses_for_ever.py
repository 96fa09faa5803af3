class Solution:
    def findWords(self, board, words):
        found = set()

        def grow(r, c, text):
            if 0 <= r < len(board) and 0 <= c < len(board[0]):
                text += board[r][c]
                if text in words:
                    found.add(text)
                for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                    grow(r + dr, c + dc, text)

        for r in range(len(board)):
            for c in range(len(board[0])):
                grow(r, c, "")
        return list(found)
