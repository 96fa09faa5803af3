"""Which of our modules go in which of the site's archives.

`app` holds all that a linked game can import, so a pupil waits for nothing else. Each page has an
archive of what only it imports, and `shared` has the rest.
"""

from collections.abc import Iterable, Mapping

from sitebuild.import_graph import ImportGraph
from wordsearch.core.archives import APP, SHARED

_START = ("web.language", "web.app", "app.pages.play.page")
# The code of a game imports each of these only once it has waited for this archive.
_AFTER_A_WAIT = {
    "app.browser_printing": SHARED,
    "app.migration": SHARED,
    "app.pages.play.opening.game_files": SHARED,
    "app.paper_fonts": SHARED,
    "app.parts.file_choices": SHARED,
    "editions.making": SHARED,
    "web.compiled_libraries": SHARED,
    "app.pages.play.lobby": "play",
    "web.photo": "solve",
    "web.code_editor": "code",
    "web.sandbox": "code",
}
# Code outside these packages imports their modules only inside a task that has waited for the
# archive. The few that it imports sooner go elsewhere.
_PACKAGES = {"documents": "documents", "paper": "paper", "sandbox": "student.worker"}


def modules_by_archive(sources: Mapping[str, bytes], pages: Iterable[str]) -> dict[str, set[str]]:
    graph = ImportGraph(sources)
    archives = _packages_apart(ImportGraph(sources, in_functions_too=False))
    apart = set().union(*archives.values())
    late = graph.within(_full_names(_AFTER_A_WAIT))
    archives[APP] = graph.reach(_full_names(_START), avoiding=apart | late)
    placed = apart | archives[APP]

    used_by = {page: graph.reach(_entries(graph, page), avoiding=placed) for page in pages}
    used_by[SHARED] = _used_by_no_one_page(graph, used_by.values(), archives[APP])
    for page in pages:
        others = (modules for user, modules in used_by.items() if user != page)
        archives[page] = used_by[page].difference(*others)
    archives[SHARED] = graph.modules.difference(*archives.values())
    return archives


def _packages_apart(graph: ImportGraph) -> dict[str, set[str]]:
    outside = graph.modules - graph.within(_full_names(_PACKAGES.values()))
    needed_sooner = graph.reach(outside)
    return {
        archive: graph.within(_full_names([package])) - needed_sooner
        for archive, package in _PACKAGES.items()
    }


def _entries(graph: ImportGraph, archive: str) -> set[str]:
    """Give the modules through which the code of a game leads into an archive."""
    late = [name for name, awaited in _AFTER_A_WAIT.items() if awaited == archive]
    return graph.within(_full_names([f"app.pages.{archive}.page", *late]))


def _used_by_no_one_page(
    graph: ImportGraph, of_pages: Iterable[set[str]], app: set[str]
) -> set[str]:
    """Give what the dialogs, My puzzles and the packages that stand apart may import."""
    unclaimed = graph.modules.difference(*of_pages)
    # app/draft_kinds.py imports these by name.
    drafts = {name for name in graph.modules if name.endswith(".draft")}
    return graph.reach(unclaimed | drafts | _entries(graph, SHARED), avoiding=app)


def _full_names(names: Iterable[str]) -> list[str]:
    return [f"wordsearch.{name}" for name in names]
