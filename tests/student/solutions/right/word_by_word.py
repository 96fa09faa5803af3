class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        return [w for w in words if self.exist(board, w)]

    def exist(self, board, word):
        for i in range(len(board)):
            for j in range(len(board[0])):
                if self.match(board, word, 0, i, j):
                    return True
        return False

    def match(self, board, word, k, i, j):
        if i < 0 or j < 0 or i >= len(board) or j >= len(board[0]):
            return False
        if board[i][j] != word[k]:
            return False
        if k == len(word) - 1:
            return True
        board[i][j] = board[i][j].upper()
        found = False
        for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            if self.match(board, word, k + 1, i + di, j + dj):
                found = True
                break
        board[i][j] = word[k]
        return found
