"""Every draft that a page has shown, as a list, so that Undo is the same everywhere."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Self

from wordsearch.app.edits import begins_an_entry, run_of_keys
from wordsearch.app.keeping.my_puzzles import D
from wordsearch.app.lineage import Lineage

_MOST_STEPS = 1_000
_MOST_CHARACTERS = 30_000_000  # in all steps together


@dataclass(frozen=True)
class Version(Generic[D]):
    draft: D
    lineage: Lineage[D]
    id: str = ""  # in My puzzles; none for an example, a link or an empty page
    # If this version began by typing over another puzzle: that one's id, and how it is to be left.
    replaced: tuple[str, D] | None = None
    typing: str = ""  # the run of keys that made it, which further keys of that run extend
    is_link: bool = False  # whether the page's address is still the link that it came from
    is_handed_out: bool = False  # printed, shared or saved as a file


@dataclass(frozen=True)
class History(Generic[D]):
    present: Version[D]
    past: tuple[Version[D], ...] = ()
    future: tuple[Version[D], ...] = ()
    token: str = ""  # new ids are made of this and a count
    ids_made: int = 0

    @property
    def draft(self) -> D:
        return self.present.draft

    @property
    def has_begun(self) -> bool:
        """Say whether the page has been entered. Until then it is blank, as Python is loading."""
        return bool(self.token)

    @property
    def typed_field(self) -> str:
        """Name the field whose box the last step was typed into, key by key, if there is one."""
        kind, _, field = self.present.typing.partition(" ")
        return field if kind in ("write", "erase") else ""

    @property
    def has_left_a_puzzle(self) -> bool:
        """Say whether the puzzle on show began by taking one of the user's off the page."""
        present = self.present
        if present.lineage.settled:
            return False
        if not present.id:
            return bool(self.past and self.past[-1].id)
        earlier_ids = (version.id for version in reversed(self.past) if version.id != present.id)
        return bool(next(earlier_ids, ""))

    def undo(self) -> Self:
        if not self.past:
            return self
        future = (self.present, *self.future)
        return replace(self, present=_revisited(self.past[-1]), past=self.past[:-1], future=future)

    def redo(self) -> Self:
        if not self.future:
            return self
        past = (*self.past, self.present)
        return replace(self, present=_revisited(self.future[0]), past=past, future=self.future[1:])

    def show(
        self, draft: D, puzzle_id: str = "", *, is_link: bool = False, is_handed_out: bool = False
    ) -> Self:
        """Go on to a draft as it is: an example, a link, an empty page or one of My puzzles."""
        if (draft, puzzle_id) == (self.draft, self.present.id):
            same = replace(self.present, is_link=is_link, is_handed_out=is_handed_out)
            return replace(self, present=same)
        lineage = Lineage.of_puzzle(draft) if puzzle_id or is_link else Lineage.of_example(draft)
        version = Version(draft, lineage, puzzle_id, is_link=is_link, is_handed_out=is_handed_out)
        return self._then(version)

    def begin(self, draft: D) -> Self:
        """Go on to a new puzzle of the user's own, such as a file."""
        history, puzzle_id = self._new_id()
        return history._then(Version(draft, Lineage.of_puzzle(draft), puzzle_id))

    def begin_instead(self, draft: D) -> Self:
        """Finish the last step as a new puzzle, such as one that a paste has turned out to be."""
        history, present = self, self.present
        if not present.id or (self.past and self.past[-1].id == present.id):
            history, puzzle_id = self._new_id()
            replaced = (present.id, self.past[-1].draft) if present.id else None
            present = replace(present, id=puzzle_id, replaced=replaced)
        return replace(history, present=replace(present, draft=draft, lineage=Lineage(draft)))

    def change(self, *, may_type_over: bool = True, **fields: Any) -> Self:
        """Change the puzzle on show, as one step.

        Without `may_type_over` it stays the same puzzle, however much of a box is taken away.
        """
        draft = replace(self.draft, **fields)
        if draft == self.draft:
            return self
        history, version = self._edited(draft, is_typed=False, may_type_over=may_type_over)
        return history._then(version)

    def type(self, field: str, text: str, **also: Any) -> Self:
        """Take what a text box now holds. The keys of one word or line make one step."""
        before, present = getattr(self.draft, field), self.present
        if text == before:
            return self
        history, version = self._edited(replace(self.draft, **{field: text}, **also), is_typed=True)
        run = run_of_keys(before, text)
        version = replace(version, typing=f"{run} {field}" if run else "")
        is_over_selection = run == "write" and version.id != present.id
        is_new_step = not run or is_over_selection or begins_an_entry(before, text)
        if version.typing == present.typing and not is_new_step:
            replaced = version.replaced or present.replaced
            return replace(history, present=replace(version, replaced=replaced))
        return history._then(version)

    def as_typing(self, run: str) -> Self:
        """Count the last `change` as a key of a run, all of whose keys make one step."""
        past = self.past[:-1] if self.past[-1].typing == run else self.past
        return replace(self, present=replace(self.present, typing=run), past=past)

    def amend(self, **fields: Any) -> Self:
        """Finish the last step with what a task has worked out, such as the grid for a list."""
        present, draft = self.present, replace(self.draft, **fields)
        lineage = present.lineage.amended(present.draft, draft)
        return replace(self, present=replace(present, draft=draft, lineage=lineage))

    def settle(self) -> Self:
        """Keep the puzzle as it stands, as one that the user will look for again."""
        if self.present.is_handed_out:
            return self
        history, puzzle_id = (self, self.present.id) if self.present.id else self._new_id()
        settled = Version(self.draft, Lineage.of_puzzle(self.draft), puzzle_id)
        return replace(history, present=settled)

    def hand_out(self) -> Self:
        """Keep the puzzle for good, since others now have it. No edit or Undo will change it."""
        history = self.settle()
        history = history.with_copies_of(history.present.id)
        return replace(history, present=replace(history.present, is_handed_out=True))

    def with_copies_of(self, puzzle_id: str) -> Self:
        """Turn the other steps of a puzzle into copies, which are kept only if they are edited."""

        def copies(versions: tuple[Version[D], ...]) -> tuple[Version[D], ...]:
            return tuple(_copy_of(one) if one.id == puzzle_id else one for one in versions)

        return replace(self, past=copies(self.past), future=copies(self.future))

    def _edited(
        self, draft: D, is_typed: bool, may_type_over: bool = True
    ) -> tuple[Self, Version[D]]:
        """Give the version that an edit leads to. Typing over a puzzle makes a new one."""
        present = self.present
        if present.is_handed_out:
            present = replace(_copy_of(present), lineage=Lineage.of_example(present.draft))
        left = present.lineage.left_by(present.draft, draft) if may_type_over else None
        if left:
            lineage = Lineage.over(present.draft, draft)
        elif may_type_over:
            lineage = present.lineage.after(present.draft, draft, is_typed)
        else:
            lineage = present.lineage.revised(present.draft, draft)
        history, puzzle_id = self, present.id
        if draft.is_empty:
            puzzle_id = ""
        elif left or not present.id:
            history, puzzle_id = self._new_id()
        # A puzzle that is emptied with nothing of its own in it is left as nothing.
        replaced = (present.id, left or draft) if present.id not in ("", puzzle_id) else None
        return history, Version(draft, lineage, puzzle_id, replaced)

    def _new_id(self) -> tuple[Self, str]:
        return replace(self, ids_made=self.ids_made + 1), f"{self.token}{self.ids_made}"

    def _then(self, version: Version[D]) -> Self:
        size = 1 + sum(map(len, version.draft.substance))
        room = max(10, min(_MOST_STEPS, _MOST_CHARACTERS // size))
        return replace(self, present=version, past=(*self.past, self.present)[-room:], future=())


def _copy_of(version: Version[D]) -> Version[D]:
    return replace(version, id="", replaced=None, is_handed_out=False)


def _revisited(version: Version[D]) -> Version[D]:
    return replace(version, typing="", is_link=False)
