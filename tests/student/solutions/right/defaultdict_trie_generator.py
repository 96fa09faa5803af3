import collections
import functools


def boggle(grid, dictionary):
    Trie = lambda: collections.defaultdict(Trie)
    root = Trie()
    for w in dictionary:
        functools.reduce(dict.__getitem__, w, root)[True] = w

    def spell(y, x, node, route):
        if grid[y][x] not in node:
            return
        node = node[grid[y][x]]
        route = route + [(y, x)]
        if True in node:
            yield node[True]
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < len(grid) and 0 <= u < len(grid[0]) and (v, u) not in route:
                yield from spell(v, u, node, route)

    return sorted({w for y in range(len(grid)) for x in range(len(grid[0])) for w in spell(y, x, root, [])})
