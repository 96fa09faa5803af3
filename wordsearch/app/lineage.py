"""Whether an edit changes a puzzle, or types another over it.

| The user                                               | My puzzles then holds               |
|--------------------------------------------------------|-------------------------------------|
| adds, corrects or removes a few words                  | the puzzle, changed                 |
| replaces or rubs out most of a box, at once or slowly  | the puzzle as it was, and a new one |
| goes on to replace what is left of it in any box       | no third one                        |
| changes anything in one that was printed or shared     | that one untouched, and a new one   |
| chooses a level for an example, and types a list       | one puzzle, with that list          |
"""

from dataclasses import dataclass, replace
from typing import Generic, Self

from wordsearch.app.edits import entries, is_typed_over, only_adds
from wordsearch.app.keeping.my_puzzles import D


@dataclass(frozen=True)
class Lineage(Generic[D]):
    """The earlier drafts of one puzzle that would be missed if it were typed over."""

    fullest: D  # as it was when it was last added to, or a setting was last changed
    settled: D | None = None  # as it was last opened, edited by hand, printed, shared or saved
    borrowed: tuple[str, ...] = ()  # by box: text from an example or the puzzle before
    is_from_example: bool = False

    @classmethod
    def of_puzzle(cls, draft: D) -> Self:
        return cls(draft, settled=draft)

    @classmethod
    def of_example(cls, draft: D) -> Self:
        """Begin from text that is safe elsewhere: an example, or a puzzle that was handed out."""
        return cls(draft, borrowed=draft.substance, is_from_example=True)

    @classmethod
    def over(cls, last: D, draft: D) -> Self:
        """Begin the puzzle that is typed over `last`."""
        return cls(draft, borrowed=last.substance)

    @property
    def is_remnant(self) -> bool:
        """Say whether all that this holds is what is left of the puzzle before."""
        return (
            bool(self.borrowed) and not self.is_from_example and not self._own_boxes(self.fullest)
        )

    @property
    def is_hybrid(self) -> bool:
        """Say whether a box still holds the text of the puzzle before."""
        own = self._own_boxes(self.fullest)
        return any(text and box not in own for box, text in enumerate(self.fullest.substance))

    def left_by(self, last: D, draft: D) -> D | None:
        """Give the draft to remember this puzzle by, if going from `last` to `draft` ends it."""
        if self._is_lost(self.fullest, draft):
            # If it was corrected and then replaced at a stroke, the corrections count. Otherwise
            # the last draft is partly rubbed out, or already has the title of the next puzzle.
            is_corrected = last.substance != self.fullest.substance and not _is_fuller(
                self.fullest, last
            )
            return last if is_corrected and self._is_lost(last, draft) else self.fullest
        return self.settled if self.settled and self._is_lost(self.settled, draft) else None

    def after(self, last: D, draft: D, is_typed: bool) -> Self:
        """Follow an edit that leaves this the same puzzle."""
        lineage = self
        if last.substance == draft.substance and not self.is_from_example:
            lineage = replace(self, borrowed=())  # a title or a setting makes a remnant a puzzle
        own_before, own_now = self._own_boxes(self.fullest), self._own_boxes(draft)
        has_filled_a_box = not own_before or not own_now.keys() <= own_before.keys()
        if not is_typed or has_filled_a_box or _has_grown(self.fullest, draft):
            return replace(lineage, fullest=draft)
        return lineage

    def revised(self, last: D, draft: D) -> Self:
        """Follow an edit after which nothing that it took away will be missed."""
        lineage = self.after(last, draft, is_typed=False)
        return replace(lineage, settled=draft if self.settled else None)

    def amended(self, last: D, draft: D) -> Self:
        """Follow a task that has finished the last draft."""
        return replace(
            self,
            fullest=draft if self.fullest is last else self.fullest,
            settled=draft if self.settled is last else self.settled,
        )

    def _is_lost(self, earlier: D, draft: D) -> bool:
        own = self._own_boxes(earlier)
        if own and draft.is_empty:
            return True
        return any(is_typed_over(had, draft.substance[box]) for box, had in own.items())

    def _own_boxes(self, draft: D) -> dict[int, str]:
        """Give, by number, the boxes that hold more than borrowed text."""
        borrowed = dict(enumerate(self.borrowed))
        boxes = enumerate(draft.substance)
        return {box: text for box, text in boxes if not borrowed.get(box, "").startswith(text)}


def _is_fuller(draft: D, other: D) -> bool:
    boxes = zip(draft.substance, other.substance, strict=True)
    return any(len(entries(one)) > len(entries(two)) for one, two in boxes if one != two)


def _has_grown(before: D, draft: D) -> bool:
    boxes = zip(before.substance, draft.substance, strict=True)
    is_added_to = draft.title.startswith(before.title) and all(only_adds(*box) for box in boxes)
    return is_added_to or _is_fuller(draft, before)
