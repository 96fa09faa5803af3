DX = [-1, 0, 1, 0]
DY = [0, 1, 0, -1]


def go(grid, s, used, x, y, pos):
    if pos == len(s) - 1:
        return True
    used[y][x] = True
    for d in range(4):
        nx = x + DX[d]
        ny = y + DY[d]
        if 0 <= ny < len(grid) and 0 <= nx < len(grid[0]):
            if not used[ny][nx] and grid[ny][nx] == s[pos + 1]:
                if go(grid, s, used, nx, ny, pos + 1):
                    return True
    used[y][x] = False
    return False


def word_in_grid(grid, s):
    used = [[False] * len(grid[0]) for _ in grid]
    for y in range(len(grid)):
        for x in range(len(grid[0])):
            if grid[y][x] == s[0] and go(grid, s, used, x, y, 0):
                return True
    return False
