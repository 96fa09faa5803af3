from typing import List


class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.found = False
        for i in range(len(board)):
            for j in range(len(board[0])):
                self.helper(board, word, i, j, "", {})
        return self.found

    def helper(self, board, word, i, j, current, visited):
        if self.found or visited.get((i, j)):
            return
        current += board[i][j]
        if not word.startswith(current):
            return
        print("at", i, j, current)
        if current == word:
            self.found = True
            return
        visited[(i, j)] = True
        if i > 0:
            self.helper(board, word, i - 1, j, current, visited)
        if i < len(board) - 1:
            self.helper(board, word, i + 1, j, current, visited)
        if j > 0:
            self.helper(board, word, i, j - 1, current, visited)
        if j < len(board[0]) - 1:
            self.helper(board, word, i, j + 1, current, visited)
        visited[(i, j)] = False


board = [["A", "B", "C", "E"], ["S", "F", "C", "S"], ["A", "D", "E", "E"]]
print(Solution().exist(board, "ABCCED"))  # True
print(Solution().exist(board, "ABCB"))  # False

if __name__ == "__main__":
    print(Solution().exist(board, "SEE"))
