class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        trie = {}
        for word in words:
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node['$'] = word

        rows, cols = len(board), len(board[0])
        matched = []

        def backtrack(row, col, parent):
            letter = board[row][col]
            node = parent[letter]
            word = node.pop('$', False)
            if word:
                matched.append(word)
            board[row][col] = '#'
            for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
                r, c = row + dr, col + dc
                if r < 0 or r >= rows or c < 0 or c >= cols:
                    continue
                if board[r][c] in node:
                    backtrack(r, c, node)
            board[row][col] = letter
            if word:
                parent.pop(letter, None)

        for row in range(rows):
            for col in range(cols):
                if board[row][col] in trie:
                    backtrack(row, col, trie)
        return matched
