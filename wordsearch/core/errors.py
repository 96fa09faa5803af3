"""Errors whose text is written for the user."""

from collections.abc import Sequence

from wordsearch.core.recipe import Remedy


class InputError(ValueError):
    """The input cannot be used, and `str` of the error says why in the user's language.

    Engines and readers raise a subclass, called a refusal, which holds the facts and makes its
    sentence only when asked. Pages and the command may pass a sentence from `gettext`.
    """

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the facts as they are, since each subclass takes arguments of its own."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class DoesNotFit(InputError):
    """No puzzle was made. Each of the `remedies` has been tried, and gives one."""

    def __init__(self, cause: InputError | str, remedies: Sequence[Remedy] = ()) -> None:
        super().__init__(cause, remedies)
        self.cause, self.remedies = cause, remedies

    @property
    def reason(self) -> str:
        """Say why, without the remedies."""
        return str(self.cause)

    def __str__(self) -> str:
        return " ".join([self.reason, *(f"{remedy.promise}." for remedy in self.remedies)])
