// The two JavaScript searches that ours is compared with. Each gives [milliseconds, words].
window.baselines = {
  trie(rows, words) {
    const start = performance.now();
    const root = { children: new Map() };
    for (const word of words) {
      let node = root;
      for (const letter of word) {
        if (!node.children.has(letter)) node.children.set(letter, { children: new Map(), word: null });
        node = node.children.get(letter);
      }
      node.word = word;
    }
    const [board, found] = [rows.map((row) => [...row]), []];
    function dfs(r, c, parent) {
      if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return;
      const letter = board[r][c];
      const node = parent.children.get(letter);
      if (!node) return;
      if (node.word) found.push(node.word);
      node.word = null;
      board[r][c] = "#";
      dfs(r + 1, c, node);
      dfs(r - 1, c, node);
      dfs(r, c + 1, node);
      dfs(r, c - 1, node);
      board[r][c] = letter;
      if (!node.children.size) parent.children.delete(letter);
    }
    board.forEach((row, r) => row.forEach((_, c) => dfs(r, c, root)));
    found.sort();
    return [performance.now() - start, found];
  },

  // A search of its own for each word and start, with a set of "row,column" keys. Cut off at 10 s.
  wordByWord(rows, words) {
    const start = performance.now();
    function matches(word, at, r, c, visited) {
      if (at === word.length) return true;
      if (r < 0 || c < 0 || r >= rows.length || c >= rows[0].length) return false;
      const key = `${r},${c}`;
      if (visited.has(key) || rows[r][c] !== word[at]) return false;
      visited.add(key);
      const onward = (down, across) => matches(word, at + 1, r + down, c + across, visited);
      const leadsOn = onward(1, 0) || onward(-1, 0) || onward(0, 1) || onward(0, -1);
      visited.delete(key);
      return leadsOn;
    }
    const found = [];
    for (const word of words) {
      if (performance.now() - start > 10_000) return [10_000, null];
      if (rows.some((row, r) => [...row].some((_, c) => matches(word, 0, r, c, new Set())))) found.push(word);
    }
    found.sort();
    return [performance.now() - start, found];
  },
};
