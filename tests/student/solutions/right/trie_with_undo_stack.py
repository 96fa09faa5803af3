def find_words(board, words):
    root = {}
    for word in words:
        node = root
        for ch in word:
            node = node.setdefault(ch, {})
        node["end"] = word

    result = []
    on_path = set()
    stack = [("enter", r, c, root) for r in range(len(board)) for c in range(len(board[0]))]
    while stack:
        action, r, c, node = stack.pop()
        if action == "leave":
            on_path.discard((r, c))
            continue
        if (r, c) in on_path or board[r][c] not in node:
            continue
        node = node[board[r][c]]
        on_path.add((r, c))
        stack.append(("leave", r, c, None))
        if "end" in node and node["end"] not in result:
            result.append(node["end"])
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < len(board) and 0 <= nc < len(board[0]):
                stack.append(("enter", nr, nc, node))
    return result
