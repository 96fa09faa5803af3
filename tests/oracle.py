"""Brute-force answers, sharing no code with the engine. A board is a list of rows of cells."""

SIDES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
RULES = ["four", "eight", "snake", "boggle"]


def every_path(board, word, rule, wildcards=False):
    """Each way to read `word`, as a tuple of (row, column), in reading order.

    With `wildcards`, a "?" in the word or on the board is any one letter.
    """
    steps = SIDES + CORNERS if rule in ("eight", "boggle") else SIDES
    word = word.casefold()

    def begins_with(spelt):
        if not wildcards:
            return word.startswith(spelt)
        pairs = zip(word, spelt, strict=False)
        return len(spelt) <= len(word) and all(a == b or "?" in (a, b) for a, b in pairs)

    def extend(path, spelt, allowed):
        r, c = path[-1]
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or not board[r][c]:
            return
        spelt += board[r][c].casefold()
        if path[-1] in path[:-1] or not begins_with(spelt):
            return
        if len(spelt) == len(word):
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


def best_paths(board, word, rule):
    """The ways to read `word` with wildcards that use the fewest "?" cells."""
    paths = list(every_path(board, word, rule, wildcards=True))
    counts = [sum(board[r][c] == "?" for r, c in path) for path in paths]
    return [path for path, count in zip(paths, counts, strict=True) if count == min(counts)]


def letters_given(board, word, path):
    """The letter that `word` puts in each "?" cell of one of its paths."""
    given, at = {}, 0
    for r, c in path:
        if board[r][c] == "?" and word[at] != "?":
            given[r, c] = word[at]
        at += len(board[r][c])
    return given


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
