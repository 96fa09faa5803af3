"""Errors whose text is written for the user."""


class InputError(ValueError):
    """The input cannot be used; the message names the cause."""
