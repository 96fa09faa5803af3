"""Dates in words."""

from datetime import date

from wordsearch.core.sentences import gettext, pgettext


def weekday_name(day: date) -> str:
    names = pgettext("weekdays", "Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday")
    return names.split(",")[day.weekday()]


def weekday_initials() -> list[str]:
    """Give a letter for each day of the week, from Monday."""
    return pgettext("initials of weekdays", "M,T,W,T,F,S,S").split(",")


def day_and_month(day: date) -> str:
    names = pgettext(
        "months after a day",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    )
    return gettext("{day}\xa0{month}", day=day.day, month=names.split(",")[day.month - 1])


def with_weekday(day: date) -> str:
    return gettext("{weekday} {date}", weekday=weekday_name(day), date=day_and_month(day))


def with_year(day: date) -> str:
    return gettext("{date} {year}", date=day_and_month(day), year=day.year)


def month_and_year(day: date) -> str:
    names = pgettext(
        "months",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    )
    return gettext("{month} {year}", month=names.split(",")[day.month - 1], year=day.year)
