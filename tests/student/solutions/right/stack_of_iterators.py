def has_word(board, word):
    R, C = len(board), len(board[0])

    def neighbours(r, c):
        near = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
        return iter([(a, b) for a, b in near if 0 <= a < R and 0 <= b < C])

    todo = [iter([(r, c) for r in range(R) for c in range(C)])]
    chosen = []
    while todo:
        cell = next(todo[-1], None)
        if cell is None:
            todo.pop()
            if chosen:
                chosen.pop()
            continue
        r, c = cell
        if cell in chosen or board[r][c] != word[len(chosen)]:
            continue
        chosen.append(cell)
        if len(chosen) == len(word):
            return True
        todo.append(neighbours(r, c))
    return False
