class Solution:
    def findWords(self, board, words):
        trie = {}
        for word in words:
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word

        rows, cols = len(board), len(board[0])
        found = []

        def search(r, c, parent):
            if not (0 <= r < rows and 0 <= c < cols):
                return
            letter = board[r][c]
            if letter not in parent:
                return
            node = parent[letter]
            if "$" in node:
                found.append(node["$"])

            board[r][c] = "#"
            search(r + 1, c, node)
            search(r - 1, c, node)
            search(r, c + 1, node)
            search(r, c - 1, node)
            board[r][c] = letter

        for r in range(rows):
            for c in range(cols):
                search(r, c, trie)
        return found
