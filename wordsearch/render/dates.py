"""Dates in words."""

from datetime import date

from wordsearch.core.sentences import gettext, pgettext


def weekday_name(day: date) -> str:
    return _weekdays()[day.weekday()]


def weekday_initials() -> list[str]:
    """Give a letter for each day of the week, from Monday."""
    return pgettext("initials of weekdays", "M,T,W,T,F,S,S").split(",")


def day_and_month(day: date) -> str:
    return _day_and_month(day.day, _months_after_a_day()[day.month - 1])


def with_weekday(day: date) -> str:
    return _with_weekday(weekday_name(day), day_and_month(day))


def with_year(day: date) -> str:
    return gettext("{date} {year}", date=day_and_month(day), year=day.year)


def month_and_year(day: date) -> str:
    names = pgettext(
        "months",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    )
    return gettext("{month} {year}", month=names.split(",")[day.month - 1], year=day.year)


def parts_of_dates() -> dict[str, object]:
    """Give what a script needs to write as `with_weekday` does.

    In the form, {0} is the weekday, {1} the day and {2} the month.
    """
    form = _with_weekday("{0}", _day_and_month("{1}", "{2}"))
    return {"form": form, "weekdays": _weekdays(), "months": _months_after_a_day()}


def _weekdays() -> list[str]:
    names = pgettext("weekdays", "Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday")
    return names.split(",")


def _months_after_a_day() -> list[str]:
    names = pgettext(
        "months after a day",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    )
    return names.split(",")


def _day_and_month(day: object, month: str) -> str:
    return gettext("{day}\xa0{month}", day=day, month=month)


def _with_weekday(weekday: str, rest: str) -> str:
    return gettext("{weekday} {date}", weekday=weekday, date=rest)
