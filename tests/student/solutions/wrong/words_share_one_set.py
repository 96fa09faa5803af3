def find_words(board, words):
    seen = set()

    def trace(r, c, rest):
        if rest == "":
            return True
        if r not in range(len(board)) or c not in range(len(board[0])):
            return False
        if (r, c) in seen or board[r][c] != rest[0]:
            return False
        seen.add((r, c))
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            if trace(r + dr, c + dc, rest[1:]):
                return True
        seen.remove((r, c))
        return False

    found = []
    for word in words:
        if any(trace(r, c, word) for r in range(len(board)) for c in range(len(board[0]))):
            found.append(word)
    return found
