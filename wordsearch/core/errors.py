"""Errors whose text is written for the user."""


class InputError(ValueError):
    """The input cannot be used; the message names the cause."""


class DoesNotFit(InputError):
    """No puzzle was made. `size` is one that works, if any is known."""

    def __init__(self, message: str, size: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.size = size
