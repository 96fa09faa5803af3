"""What a book can say about one list: its level, its shape and its message."""

from wordsearch.core.shapes import SHAPES

NO_SHAPE = "rectangle"
BOOK_SHAPES = (*SHAPES, NO_SHAPE)
