"""The choices that shape printed pages."""

from dataclasses import dataclass, field

POINT = 25.4 / 72
PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "6x9": (152.4, 228.6),
    "8x10": (203.2, 254.0),
    "8.5x11": (215.9, 279.4),
}
LABELS = {
    "title": "Word search",
    "name": "Name",
    "date": "Date",
    "straight": "Words run in these directions:",
    "bending": "Words bend, and step in these directions:",
    "count": "Words to find:",
    "message": "The unused letters spell:",
    "message_start": "The first unused letters spell:",
    "qr": "Play it online",
    "number": "No.",
    "answers": "Answers",
    "contents": "Contents",
}


@dataclass(frozen=True)
class Style:
    paper: str = "a4"
    name_line: bool = True
    large_print: bool = False
    keys: int = 1  # to a page; 0 leaves them out
    qr_base: str = ""  # the site that QR codes open; none without it
    qr_hints: bool = False  # the last grade of hint is the answer
    labels: dict[str, str] = field(default_factory=dict)

    def label(self, name: str) -> str:
        return self.labels.get(name, "").strip()[:120] or LABELS[name]

    def css(self) -> str:
        """What paper.css leaves open."""
        width, height = PAPERS[self.paper]
        size = f"--page-width: {width}mm; --page-height: {height}mm"
        return f"@page {{ size: {width}mm {height}mm; margin: 0 }} .pages {{ {size} }}"
