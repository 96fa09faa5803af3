"""Brute-force answers, sharing no code with the engine. A board is a list of rows of cells."""

SIDES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
RULES = ["four", "eight", "snake", "boggle"]


def every_path(board, word, rule):
    """Each way to read `word`, as a tuple of (row, column), in reading order."""
    steps = SIDES + CORNERS if rule in ("eight", "boggle") else SIDES
    word = word.casefold()

    def extend(path, spelt, allowed):
        r, c = path[-1]
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or not board[r][c]:
            return
        spelt += board[r][c].casefold()
        if path[-1] in path[:-1] or not word.startswith(spelt):
            return
        if spelt == word:
            yield path
            return
        for dr, dc in allowed:
            onward = steps if rule in ("snake", "boggle") else [(dr, dc)]
            yield from extend((*path, (r + dr, c + dc)), spelt, onward)

    for r, row in enumerate(board):
        for c in range(len(row)):
            yield from extend(((r, c),), "", steps)


def occurrences(board, word, rule):
    """One path for each set of cells."""
    firsts = {}
    for path in every_path(board, word, rule):
        firsts.setdefault(frozenset(path), path)
    return list(firsts.values())


def unused(board, paths):
    struck = {cell for path in paths for cell in path}
    return "".join(
        letter
        for r, row in enumerate(board)
        for c, letter in enumerate(row)
        if (r, c) not in struck
    )


def random_board(rng, letters, most=5):
    rows, cols = rng.randint(1, most), rng.randint(1, most)
    return [[rng.choice(letters) for _ in range(cols)] for _ in range(rows)]


def random_words(rng, letters, count, longest=5):
    drawn = ("".join(rng.choices(letters, k=rng.randint(1, longest))) for _ in range(count))
    return [word for word in dict.fromkeys(drawn) if word]
