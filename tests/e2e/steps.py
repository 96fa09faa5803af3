"""Things that many journeys do."""

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def enter(page, grid, words):
    page.get_by_role("textbox", name="Grid").fill(grid.replace("/", "\n"))
    page.get_by_role("textbox", name="Words").fill(words)


def cell(page, row, col):
    return page.get_by_role("grid").get_by_role("row").nth(row).get_by_role("gridcell").nth(col)


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )
