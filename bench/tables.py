"""Markdown tables, printed a row at a time."""


def table(*head):
    print(f"\n| {' | '.join(head)} |\n{'|---' * len(head)}|")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
