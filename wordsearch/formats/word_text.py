"""A word list, however it is laid out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordsearch.core.jobs import Job, batches
from wordsearch.core.letters import fold, has_turkish_i
from wordsearch.core.limits import check_puzzle, check_word_count
from wordsearch.core.puzzle import Puzzle
from wordsearch.engine.search import locate
from wordsearch.formats.rows import fields_of, is_empty, is_rule, lines_of, unguarded

_WORDS = (
    r"(?:(?:hidden|find the|find these|the) )?(?:words|word ?(?:list|bank))(?: to find)?|palabras|"
    r"wörter|mots|woorden|parole|slova|kelimeler|слова|λέξεις|מילים|كلمات"
)
HEADING = re.compile(
    rf"""(?:"(?=.*:"))?[#*_ ]*(?:{_WORDS})(?: \(\d+\))?[*_:",;\s]*""", re.IGNORECASE
)
ANSWERS = re.compile(
    r"""[#*" ]*(?:answer key(?!")|(?:answers|solution)[*]*:[*",;\s]*$)""", re.IGNORECASE
)
_LEAD = re.compile(rf"[#* ]*(?:{_WORDS}|find)[* ]*:[* ]*", re.IGNORECASE)
_TITLE = re.compile(r"""#+ +(.*)|(?:"title:"|title:)[,;\s]*(.*)""", re.IGNORECASE)
_INSTRUCTION = re.compile(
    r"""[*" ]*(?:words (?:can|may|go|run|are)|find|circle|can you|name:|date:) .*[.!?_][",;\s]*""",
    re.IGNORECASE,
)
_TABLE_HEAD = re.compile(r"\W*(?:word|term)s?\W+(?:clue|hint|definition)s?\W*", re.IGNORECASE)
_ENTRY = re.compile(r"""\s*(?:"((?:[^"]|"")*)"(?=\s*(?:[,;:|\t]|$))|([^,;|\t،、，；•│]+))""")
_CLUE = re.compile(r"""\s*("(?:[^"]|"")*"|[^,;|\t:"]+?)(?:[:：]| [-–—=] )\s*(.+)""")
_MARKER = re.compile(r"(?:^| )(?:\d{1,6}[.)](?= |[^\W\d])|[☐□▢✓◦▪‣●○]|\[[ xX]?\])|^[-*+–·] |  ")
_NUMBERED = re.compile(r"\s*(\d{1,6})[\s,;:|]+(?=[^\d\s,;])")
_NOT_PLAIN = re.compile(r"[^\w\n]|[\d_]")
_LONGEST_PHRASE = 40  # letters; a longer one is words with spaces between

Entry = tuple[str, str]  # a word and its clue


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()  # none, or one for each word
    title: str = ""
    repeats: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()  # lines taken for headings or instructions


def read_words(text: str, may_have_title: bool = False) -> Job[WordList]:
    """`may_have_title` is for a file, whose first line may be a title that nothing marks as one."""
    if re.match(r"""\s*(?:\w+\s*=\s*)?\[\s*["']""", text[:200]):
        from wordsearch.formats.literals import read_word_literal

        return (yield from read_word_literal(text))
    lines = lines_of(text)
    title = ""
    if may_have_title and (at := _unmarked_title(lines)) is not None:
        title, lines = lines[at].strip(' \t,;"'), lines[at + 1 :]
    found = yield from words_of_lines(lines)
    return replace(found, title=found.title or title)


def words_of_lines(lines: Sequence[str]) -> Job[WordList]:
    head = [
        line for line in lines[:60] if not (is_empty(line) or is_rule(line) or _is_heading(line))
    ]
    numbers = [int(match[1]) for line in head if (match := _NUMBERED.match(line))]
    is_numbered = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    delimiter = _clue_delimiter(
        [_NUMBERED.sub("", line, 1) if is_numbered else line for line in head]
    )
    entries: list[Entry] = []
    title, skipped = "", list[str]()
    for done, batch in batches(lines, 500):
        yield done * 0.8
        if done and not _NOT_PLAIN.search("\n".join(batch)):
            entries += [(line, "") for line in batch if line]
            continue
        for line in batch:
            if is_empty(line) or is_rule(line) or _TABLE_HEAD.fullmatch(line[:99]):
                continue
            if ANSWERS.match(line):
                return (yield from word_list(entries, title, skipped))
            is_bare = line.strip().isalpha()
            if HEADING.fullmatch(line) and not (entries and is_bare):
                skipped += [line.strip()] * is_bare
            elif named := _TITLE.fullmatch(line.strip()):
                title = title or whole_field(named[1] or named[2] or "")
            elif (_is_heading(line) and not is_bare) or _INSTRUCTION.fullmatch(line[:300]):
                skipped.append(line.strip(' \t,;"'))
            else:
                line = _NUMBERED.sub("", line, 1) if is_numbered and _NUMBERED.match(line) else line
                for count, entry in enumerate(_entries(line, delimiter), 1):
                    entries.append(entry)
                    if not count % 500:
                        check_word_count(len(entries))
                        yield done * 0.8
        check_word_count(len(entries))
    return (yield from word_list(entries, title, skipped))


def word_list(
    entries: Sequence[Entry], title: str = "", skipped: Sequence[str] = ()
) -> Job[WordList]:
    """Entries without those that have no letters, and with repeats used once."""
    check_word_count(len(entries))
    kept: dict[str, Entry] = {}
    repeats: list[str] = []
    for _, batch in batches(entries, 4_000):
        yield 0.9
        check_puzzle((), [word for word, _ in batch])
        text = "\n".join(word for word, _ in batch)
        folded = fold(text, has_turkish_i(text)).split("\n")
        # Folding alone would lose Masse beside Maße.
        for entry, key in zip(batch, folded, strict=True):
            if key and kept.setdefault(key + "ß" * ("ß" in entry[0]), entry) is not entry:
                repeats.append(entry[0])
    words, clues = zip(*kept.values(), strict=True) if kept else ((), ())
    return WordList(words, clues if any(clues) else (), title, tuple(repeats), tuple(skipped))


def split_phrases(puzzle: Puzzle) -> Job[Puzzle]:
    """ "cat dog" is two words if the grid has those and not the phrase."""
    phrases = [word for word in puzzle.words if " " in word] if not puzzle.clues else []
    if not phrases:
        return puzzle
    whole = yield from locate(puzzle.grid, phrases, puzzle.rule)
    parts = {phrase: phrase.split() for phrase in phrases if phrase not in whole}
    if not parts:
        return puzzle
    found = yield from locate(
        puzzle.grid, [w for some in parts.values() for w in some], puzzle.rule
    )
    lists = {
        p: some
        for p, some in parts.items()
        if 2 * sum(len(w) > 1 and w in found for w in some) > len(some)
    }
    words = (part for word in puzzle.words for part in lists.get(word, [word]))
    return replace(puzzle, words=tuple(dict.fromkeys(words)))


def write_words(words: Sequence[str], clues: Sequence[str] = ()) -> str:
    """One to a line, in quotes where a word would be read as anything else."""

    def written(word: str) -> str:
        is_plain = re.fullmatch(r"[^\W\d_]+(?:[-' ][^\W\d_]+){0,2}", word) or (
            word.isprintable()
            and not re.search(r"[ -@\[-`{-~،、，；•│：☐□▢✓◦▪‣●○–—\u2500-\u257f]", word)
        )
        is_label = word.lower() == "title" or _LEAD.match(word + ":") or ANSWERS.match(word)
        return word if is_plain and not is_label else '"{}"'.format(word.replace('"', '""'))

    pairs = zip(words, clues or [""] * len(words), strict=True)
    return "\n".join(f"{written(word)}: {clue}" if clue else written(word) for word, clue in pairs)


def whole_field(text: str) -> str:
    """The text after a label, without the quotes and empty cells that a spreadsheet adds."""
    text = text.rstrip(",;\t ")
    is_quoted = len(text) > 1 and text[0] == text[-1] == '"'
    return unguarded(text[1:-1].replace('""', '"') if is_quoted else text)


def _is_heading(line: str) -> bool:
    ends_in_colon = line.rstrip(" \t,;*").endswith(":") and line.count(":") == 1
    return ends_in_colon or bool(HEADING.fullmatch(line) or _TITLE.match(line))


def _unmarked_title(lines: list[str]) -> int | None:
    """A first line that stands apart from a list, and is underlined or unlike its entries."""
    at = next((n for n, line in enumerate(lines) if not is_empty(line)), len(lines))
    if len(lines) < at + 4 or _is_heading(lines[at]):
        return None
    first, rest = (
        lines[at].strip(' \t,;"'),
        [line for line in lines[at + 2 : at + 40] if line.strip()],
    )
    if re.search("[,;:]", first) or len(rest) < 2:
        return None
    is_unlike = (" " in first and not any(" " in line.strip() for line in rest)) or (
        not first.islower() and all(line.islower() for line in rest)
    )
    is_apart = is_empty(lines[at + 1]) or _is_heading(lines[at + 1])
    return at if is_rule(lines[at + 1]) or (is_apart and is_unlike) else None


def _clue_delimiter(lines: list[str]) -> str:
    """What parts words from clues, if the lines are a table of those."""
    for delimiter in "\t;|,":
        if lines and _TABLE_HEAD.fullmatch(lines[0][:99]) and delimiter in lines[0]:
            return delimiter
        table = [list(filter(None, fields_of(line[:999], delimiter))) for line in lines]
        if len(table) > 1 and all(len(row) == 2 and ":" not in row[0] for row in table):
            spaces = [
                sum(row[column].count(" ") for row in table) / len(table) for column in (0, 1)
            ]
            if spaces[1] >= 1.5 and spaces[0] < 0.7:
                return delimiter
    return ""


def _entries(line: str, delimiter: str) -> Iterator[Entry]:
    if lead := _LEAD.match(line):
        line = line[lead.end() :]
    elif delimiter:
        word, *clue = (
            filter(None, fields_of(line, delimiter)) if line.strip(delimiter + ' "') else [""]
        )
        yield word, ", ".join(clue)
        return
    elif len(line) < 5_000 and (clued := _CLUE.fullmatch(line)):
        parts = re.split("[,;]", line)
        if parts[1:] and all(":" in part for part in parts) and '"' not in line:
            yield from (entry for part in parts for entry in _entries(part, ""))
        else:
            word = clued[1].strip()
            yield (
                whole_field(word) if word[:1] == '"' else _MARKER.sub(" ", word).strip(" *"),
                clued[2].strip(),
            )
        return
    for match in _ENTRY.finditer(line):
        if match[1] is not None:
            yield unguarded(match[1].replace('""', '"')), ""
            continue
        for part in _MARKER.split(match[2]):
            word = unguarded(part.strip().strip("*`"))
            is_list = word.count(" ") > 2 and len(word) - word.count(" ") > _LONGEST_PHRASE
            yield from ((each, "") for each in (word.split() if is_list else [word]))
