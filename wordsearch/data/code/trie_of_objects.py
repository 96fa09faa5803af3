class Node:
    def __init__(self):
        self.children = {}
        self.word = None

    def add(self, word):
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word


class Solution:
    def findWords(self, board, words):
        root = Node()
        for word in words:
            root.add(word)

        rows, cols = len(board), len(board[0])
        found = set()

        def search(r, c, parent):
            if not (0 <= r < rows and 0 <= c < cols):
                return
            letter = board[r][c]
            node = parent.children.get(letter)
            if node is None:
                return
            if node.word is not None:
                found.add(node.word)
                return

            board[r][c] = "#"
            search(r + 1, c, node)
            search(r - 1, c, node)
            search(r, c + 1, node)
            search(r, c - 1, node)
            board[r][c] = letter

        for r in range(rows):
            for c in range(cols):
                search(r, c, root)
        return list(found)
