class Solution:
    def findWords(self, board, words):
        tree = {}
        for w in words:
            t = tree
            for ch in w:
                t = t.setdefault(ch, {})
            t[None] = w
        free = {y + x * 1j: ch for y, line in enumerate(board) for x, ch in enumerate(line)}
        out = []

        def visit(z, t):
            if z in free and free[z] in t:
                ch = free.pop(z)
                if None in t[ch]:
                    out.append(t[ch].pop(None))
                for d in 1, -1, 1j, -1j:
                    visit(z + d, t[ch])
                free[z] = ch

        for z in list(free):
            visit(z, tree)
        return out
