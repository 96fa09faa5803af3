"""The names of the rules by which a word may run."""

from wordsearch.core.rules import Rule
from wordsearch.core.sentences import gettext


def rule_names() -> dict[Rule, str]:
    """Name every rule, in the order in which a menu offers them."""
    return {
        Rule.EIGHT: gettext("Straight, diagonals too"),
        Rule.FOUR: gettext("Straight, across and down"),
        Rule.SNAKE: gettext("Bending (snake)"),
        Rule.BOGGLE: gettext("Bending, diagonals too (Boggle)"),
    }


def rule_name(rule: Rule) -> str:
    return rule_names()[rule]
