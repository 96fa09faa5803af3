class Node:
    __slots__ = ("next", "index", "refs")

    def __init__(self):
        self.next = [None] * 26
        self.index = -1
        self.refs = 0


class Solution:
    ans = []

    def findWords(self, board, words):
        root = Node()
        for i, w in enumerate(words):
            p = root
            for ch in w:
                k = ord(ch) - ord('a')
                if p.next[k] is None:
                    p.next[k] = Node()
                p = p.next[k]
                p.refs += 1
            p.index = i
        for i in range(len(board)):
            for j in range(len(board[0])):
                self.dfs(board, words, i, j, root)
        return self.ans

    def dfs(self, board, words, i, j, p):
        ch = board[i][j]
        if ch == '#':
            return 0
        p = p.next[ord(ch) - 97]
        if p is None or p.refs == 0:
            return 0
        got = 0
        if p.index >= 0:
            self.ans.append(words[p.index])
            p.index = -1
            got += 1
        board[i][j] = '#'
        for a, b in pairwise((-1, 0, 1, 0, -1)):
            if 0 <= i + a < len(board) and 0 <= j + b < len(board[0]):
                got += self.dfs(board, words, i + a, j + b, p)
        board[i][j] = ch
        p.refs -= got
        return got
