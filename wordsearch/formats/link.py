"""A puzzle in a URL's fragment. docs/formats.md describes it; released links must always open."""

import base64
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from wordsearch.core.errors import InputError
from wordsearch.core.grid import Grid
from wordsearch.core.limits import MAX_LINK_BYTES, check_grid_size, check_puzzle
from wordsearch.core.puzzle import SWITCHES, Puzzle
from wordsearch.core.recipe import Overlap, Recipe
from wordsearch.core.rules import Direction, Rule

VERSION = 1
_FIELD, _ITEM = "\x1e", "\x1f"
_PUZZLE_TAGS = "cgGwrtqdmo"
_SWITCHES = dict(zip("lhsm", SWITCHES, strict=True))
# Letters and digits alone survive every chat app and Markdown, also at the end of a link.
_ESCAPES = {"z": "za", "+": "zb", "/": "zc"}
_FRAGMENT = re.compile(r"#/(?:solve|make|play|learn|print)/")
_DAMAGED = "This link is cut off or has been altered. Ask for it again, and copy all of it."
_TOO_LARGE = f"The puzzle is over {MAX_LINK_BYTES >> 20} MB, which is the limit for a link."


@dataclass(frozen=True)
class Shared:
    puzzle: Puzzle
    view: dict[str, str] = field(default_factory=dict)  # a page's own fields, by one-letter tag


def recipe_view(recipe: Recipe) -> dict[str, str]:
    """What a class set needs of a recipe, and cannot tell from its puzzle."""
    switches = "d" * recipe.decoys + "f" * recipe.filler_after_message + "a" * recipe.remove_accents
    return {"z": f"{recipe.seed} {recipe.overlap} {switches}"}


def with_view(recipe: Recipe, view: dict[str, str]) -> Recipe:
    if not (
        parts := re.fullmatch(rf"(-?\d{{1,20}}) ({'|'.join(Overlap)}) (\w*)", view.get("z", ""))
    ):
        return recipe
    decoys, filler, plain = (switch in parts[3] for switch in "dfa")
    return replace(
        recipe,
        seed=int(parts[1]),
        overlap=Overlap(parts[2]),
        decoys=decoys,
        filler_after_message=filler,
        remove_accents=plain,
    )


def is_link(text: str) -> bool:
    text = text.strip()
    return bool(re.match(r"<?(https?://|#/)", text) and _FRAGMENT.search(text))


def write_link(page: str, shared: Shared, base_url: str = "") -> str:
    puzzle, cells = shared.puzzle, shared.puzzle.grid.cells
    plain = all(len(cell) < 2 for cell in cells)
    letters = "g" + "".join(cell or " " for cell in cells) if plain else "G" + _items(cells)
    fields = {
        "w": puzzle.words,
        "q": puzzle.clues,
        "t": [puzzle.title],
        "m": [puzzle.message],
        "r": [puzzle.rule.value] * (puzzle.rule is not Rule.EIGHT),
        "d": [way.name for way in puzzle.directions],
        "o": [tag for tag, name in _SWITCHES.items() if not getattr(puzzle, name)],
        "c": [str(puzzle.grid.cols)],
    } | {tag: [text] for tag, text in shared.view.items()}
    rest = "".join(_FIELD + tag + _items(items) for tag, items in fields.items() if any(items))
    parts = [text.encode(errors="replace") for text in (letters, rest)]
    if sum(map(len, parts)) > MAX_LINK_BYTES:
        raise InputError(_TOO_LARGE)
    # Grid and words often differ in case, and then each does better with a code table of its own.
    packed = min(_deflate(parts), _deflate([b"".join(parts)]), key=len)
    text = base64.b64encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")
    return f"{base_url}#/{page}/v{VERSION}/{text.translate(str.maketrans(_ESCAPES))}"


def read_link(link: str) -> Shared:
    if len(link) > 2 * MAX_LINK_BYTES:
        raise InputError(_TOO_LARGE)
    # Mail wraps long links, and a sentence's punctuation gets taken for part of one.
    payload = re.sub(r"\s|%20|%0[AD]", "", _FRAGMENT.split(link, 1)[-1])
    payload = re.split("[?&]", payload)[0].rstrip(".,;:!/)]>*_\"'")
    parts = re.fullmatch(r"v([1-9][0-9]{0,5})/(.+)", payload)
    if parts and int(parts[1]) > VERSION:
        raise InputError(
            "This link was made by a newer version of wordsearch. Reload the page while online, "
            "or upgrade, and try again."
        )
    try:
        text = _unpack(parts[2] if parts else "")
        fields = {part[:1]: part[1:] for part in text.split(_FIELD, 200)}
        view = {tag: value for tag, value in fields.items() if tag not in _PUZZLE_TAGS}
        return Shared(_puzzle(fields), view)
    except InputError:
        raise
    except (ValueError, KeyError, zlib.error) as error:
        raise InputError(_DAMAGED) from error


def _items(items: Iterable[str]) -> str:
    return _ITEM.join(item.replace(_FIELD, " ").replace(_ITEM, " ") for item in items)


def _deflate(parts: list[bytes]) -> bytes:
    packer = zlib.compressobj(9, wbits=-15)
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts[:-1]]
    return b"".join([*blocks, packer.compress(parts[-1]), packer.flush()])


def _unpack(text: str) -> str:
    for plain, escaped in reversed(_ESCAPES.items()):
        text = text.replace(escaped, plain)
    data = base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    if len(data) < 5 or zlib.crc32(data[4:]) != int.from_bytes(data[:4]):
        raise InputError(_DAMAGED)
    unpacker = zlib.decompressobj(wbits=-15)
    inflated = unpacker.decompress(data[4:], MAX_LINK_BYTES + 1)
    if len(inflated) > MAX_LINK_BYTES:
        raise InputError(_TOO_LARGE)
    if not unpacker.eof:
        raise InputError(_DAMAGED)
    return inflated.decode()


def _puzzle(fields: dict[str, str]) -> Puzzle:
    def items(tag: str) -> tuple[str, ...]:
        return tuple(fields[tag].split(_ITEM)) if tag in fields else ()

    cells = items("G") or tuple(cell.strip(" ") for cell in fields["g"])
    cols = int(fields["c"][:9])
    if cols < 1 or not cells or len(cells) % cols:
        raise InputError(_DAMAGED)
    check_grid_size(len(cells) // cols, cols)
    words, clues = items("w"), items("q")
    if clues and len(clues) != len(words):
        raise InputError(_DAMAGED)
    check_puzzle(cells, words)
    return Puzzle(
        Grid(len(cells) // cols, cols, cells),
        words,
        Rule(fields.get("r", Rule.EIGHT)),
        fields.get("t", ""),
        clues,
        tuple(Direction[name] for name in items("d")[:8]),
        fields.get("m", ""),
        **{name: tag not in items("o") for tag, name in _SWITCHES.items()},
    )
