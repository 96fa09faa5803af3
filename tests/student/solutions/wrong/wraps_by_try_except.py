def exist(board, word):
    def letter(r, c):
        try:
            return board[r][c]
        except IndexError:
            return None

    def step(r, c, rest):
        if not rest:
            return True
        here = letter(r, c)
        if here != rest[0]:
            return False
        board[r][c] = '*'
        try:
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if step(r + dr, c + dc, rest[1:]):
                    return True
            return False
        finally:
            board[r][c] = here

    for r in range(len(board)):
        for c in range(len(board[r])):
            if step(r, c, word):
                return True
    return False
