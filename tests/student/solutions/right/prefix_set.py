class Solution:
    def findWords(self, board, words):
        wanted = set(words)
        prefixes = {w[:i] for w in words for i in range(1, len(w) + 1)}
        found = set()

        def explore(r, c, text):
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return
            ch = board[r][c]
            if ch == '' or text + ch not in prefixes:
                return
            text += ch
            if text in wanted:
                found.add(text)
            board[r][c] = ''
            for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                explore(r + dr, c + dc, text)
            board[r][c] = ch

        for r in range(len(board)):
            for c in range(len(board[0])):
                explore(r, c, '')
        return found
