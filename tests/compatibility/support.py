"""MDN's compatibility data: the features that exist, and those that our oldest browsers lack."""

import json

from sitebuild.browsers import OLDEST_BROWSERS
from sitebuild.node import MODULES

# The data's names for each browser, on computers and on phones.
PLATFORMS = {
    "Safari": ("safari", "safari_ios"),
    "Chrome": ("chrome", "chrome_android"),
    "Firefox": ("firefox", "firefox_android"),
}


def read_features():
    """Each feature's support, by a path such as `api.Response.json_static`."""

    def walk(node, path):
        for name, child in node.items():
            if name == "__compat":
                yield path, child["support"]
            else:
                yield from walk(child, f"{path}.{name}")

    data = json.loads((MODULES / "@mdn/browser-compat-data/data.json").read_bytes())
    areas = ("api", "css", "html", "javascript", "svg")
    return {path: support for area in areas for path, support in walk(data[area], area)}


FEATURES = read_features()


def lacking(feature):
    """The platforms whose oldest supported version does not have a feature."""
    return [
        platform
        for browser, oldest in OLDEST_BROWSERS.items()
        for platform in PLATFORMS[browser]
        if not has_it(FEATURES[feature][platform], oldest)
    ]


def has_it(statements, version):
    """Whether it works in that version as it is written: with no prefix, other name or setting."""
    return any(
        statement["version_added"] not in (False, "preview")
        and number(statement["version_added"]) <= number(version)
        and number(version) < number(statement.get("version_removed", "9999"))
        for statement in (statements if isinstance(statements, list) else [statements])
        if not statement.keys() & {"prefix", "alternative_name", "flags"}
    )


def number(version):
    if version == "preview":
        return [9999]
    return [int(part) for part in version.removeprefix("≤").split(".")]
