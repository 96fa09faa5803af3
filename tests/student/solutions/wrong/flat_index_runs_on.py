def exist(board, word):
    width = len(board[0])
    size = width * len(board)
    taken = []

    def around(p):
        out = []
        if p >= width:
            out.append(p - width)
        if p + width < size:
            out.append(p + width)
        if p > 0:
            out.append(p - 1)
        if p + 1 < size:
            out.append(p + 1)
        return out

    def walk(p):
        if board[p // width][p % width] != word[len(taken)]:
            return False
        taken.append(p)
        if len(taken) == len(word):
            return True
        for q in around(p):
            if q not in taken and walk(q):
                return True
        taken.pop()
        return False

    for p in range(size):
        if walk(p):
            return True
    return False
