"""Right solutions that keep their path in ways that the corpus does not, and where it is found."""

from textwrap import dedent, indent

_START = """
def exist(board, word):
    h, w = len(board), len(board[0])
    cells = [(r, c) for r in range(h) for c in range(w)]
    def near(r, c):
        around = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
        return [(a, b) for a, b in around if 0 <= a < h and 0 <= b < w]
"""


def _solution(body):
    return _START + indent(dedent(body), "    ")


def _level_by_level(first, is_used, with_cell):
    return _solution(f"""
        level = [(r, c, {first}) for r, c in cells if board[r][c] == word[0]]
        for letter in word[1:]:
            below = []
            for y, x, used in level:
                for r, c in near(y, x):
                    if not {is_used} and board[r][c] == letter:
                        below.append((r, c, {with_cell}))
            level = below
        for y, x, used in level:
            return True
        return False
    """)


def _first_cell_outside(empty, is_used, mark, unmark):
    return _solution(f"""
        used = {empty}
        def step(r, c, k):
            if {is_used} or board[r][c] != word[k]:
                return False
            {mark}
            if k == len(word) - 1 or any(step(a, b, k + 1) for a, b in near(r, c)):
                return True
            {unmark}
            return False
        for r, c in cells:
            if board[r][c] == word[0]:
                {mark}
                if len(word) == 1 or any(step(a, b, 1) for a, b in near(r, c)):
                    return True
                {unmark}
        return False
    """)


# By name: the code, and the function or variable that gives the path.
STYLES = {
    "a_pair": (
        _solution("""
            def go(k, at, used):
                if at in used or board[at[0]][at[1]] != word[k]:
                    return False
                return k == len(word) - 1 or any(go(k + 1, to, used | {at}) for to in near(*at))
            return any(go(0, at, frozenset()) for at in cells)
        """),
        "go",
    ),
    "one_expression": (
        _solution("""
            go = lambda r, c, rest, used: (r, c) not in used and board[r][c] == rest[0] and (
                not rest[1:] or any(go(a, b, rest[1:], used + [(r, c)]) for a, b in near(r, c)))
            return any(go(r, c, word, []) for r, c in cells)
        """),
        "<lambda>",
    ),
    "objects_for_cells": (
        _solution("""
            class Square:
                def __init__(self, y, x):
                    self.letter, self.x, self.y, self.is_used = board[y][x], x, y, False
            squares = {at: Square(*at) for at in cells}
            def go(square, k):
                if square.is_used or square.letter != word[k]:
                    return False
                square.is_used = True
                for at in near(square.y, square.x):
                    if k + 1 < len(word) and go(squares[at], k + 1):
                        return True
                square.is_used = False
                return k + 1 == len(word)
            return any(go(square, 0) for square in squares.values())
        """),
        "go",
    ),
    "a_string_with_fences": (
        _solution("""
            text = "#".join(map("".join, board))
            def go(at, k, used):
                if not 0 <= at < len(text) or text[at] != word[k]:
                    return False
                if at in used:
                    return False
                if k == len(word) - 1:
                    return True
                return any(go(at + d, k + 1, used | {at}) for d in (1, -1, w + 1, -w - 1))
            return any(go(at, 0, set()) for at in range(len(text)))
        """),
        "go",
    ),
    "the_last_letter_is_only_read": (
        _solution("""
            def go(r, c, k):
                board[r][c] = 0
                for a, b in near(r, c):
                    if board[a][b] == word[k]:
                        if k == len(word) - 1 or go(a, b, k + 1):
                            return True
                board[r][c] = word[k - 1]
                return False
            for r, c in cells:
                if board[r][c] == word[0] and (len(word) == 1 or go(r, c, 1)):
                    return True
            return False
        """),
        "go",
    ),
    "success_is_an_exception": (
        _solution("""
            def go(r, c, k):
                if board[r][c] != word[k]:
                    return
                if k == len(word) - 1:
                    raise StopIteration
                board[r][c] = " "
                for a, b in near(r, c):
                    go(a, b, k + 1)
                board[r][c] = word[k]
            try:
                for r, c in cells:
                    go(r, c, 0)
            except StopIteration:
                return True
            return False
        """),
        "go",
    ),
    "a_stack_for_each_start": (
        _solution("""
            todo = []
            for y, x in cells:
                todo.append((0, 0, x, y))
                while todo:
                    k, mask, c, r = todo.pop()
                    if board[r][c] != word[k]:
                        continue
                    bit = 1 << r * w + c
                    if mask & bit:
                        continue
                    if k == len(word) - 1:
                        return True
                    todo.extend((k + 1, mask | bit, b, a) for a, b in near(r, c))
            return False
        """),
        "todo",
    ),
    "a_heap_of_paths": (
        _solution("""
            heap = [(-1, [at]) for at in cells]
            while heap:
                _, path = heappop(heap)
                r, c = path[-1]
                if board[r][c] != word[len(path) - 1]:
                    continue
                if len(path) == len(word):
                    return True
                for at in near(r, c):
                    if at not in path:
                        heappush(heap, (-len(path) - 1, path + [at]))
            return False
        """),
        "heap",
    ),
    "a_stack_of_frames": (
        _solution("""
            for y, x in cells:
                frames = [(y, x, iter(near(y, x)))] if board[y][x] == word[0] else []
                while frames:
                    if len(frames) == len(word):
                        return True
                    for r, c in frames[-1][2]:
                        is_new = all(frame[:2] != (r, c) for frame in frames)
                        if is_new and board[r][c] == word[len(frames)]:
                            frames.append((r, c, iter(near(r, c))))
                            break
                    else:
                        frames.pop()
            return False
        """),
        "frames",
    ),
    "levels_of_sets": (_level_by_level("{(r, c)}", "(r, c) in used", "used | {(r, c)}"), "used"),
    "levels_of_masks": (
        _level_by_level("1 << r * w + c", "used >> r * w + c & 1", "used | 1 << r * w + c"),
        "used",
    ),
    "a_matrix": (
        _first_cell_outside(
            "[[0] * w for _ in board]", "used[r][c]", "used[r][c] = 1", "used[r][c] = 0"
        ),
        "used",
    ),
    "a_dict_of_flags": (
        _first_cell_outside(
            "defaultdict(bool)", "used[r, c]", "used[r, c] = True", "used[r, c] = False"
        ),
        "used",
    ),
    "marks_alone": (
        _first_cell_outside(
            "[]", "False", "used.append(board[r][c]); board[r][c] = '#'", "board[r][c] = used.pop()"
        ),
        "",
    ),
}

# These have no path, or keep it where no witness looks.
WITHOUT_A_PATH = {
    "counts_letters": _solution("return not Counter(word) - Counter(sum(board, []))"),
    "answers_at_once": "def exist(board, word):\n    return True",
    "spreads_a_front": _solution("""
        front = [(r, c) for r, c in cells if board[r][c] == word[0]]
        for letter in word[1:]:
            front = {(r, c) for at in front for r, c in near(*at) if board[r][c] == letter}
        return bool(front)
    """),
    "keeps_cells_as_text": _solution("""
        def go(trail):
            r, c = map(int, trail[-1].split())
            if board[r][c] != word[len(trail) - 1]:
                return False
            after = [f"{a} {b}" for a, b in near(r, c) if f"{a} {b}" not in trail]
            return len(trail) == len(word) or any(go(trail + [at]) for at in after)
        return any(go([f"{r} {c}"]) for r, c in cells)
    """),
}
