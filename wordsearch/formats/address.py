"""The address of a copy of the site, which links are built on."""

from urllib.parse import quote, urlsplit

from wordsearch.core.sentences import gettext
from wordsearch.formats.refusals import NotAWebAddress


def base_url(text: str) -> str:
    """Check an address, drop its fragment, and end it with a slash if it names a folder."""
    try:
        parts = urlsplit(text.strip())
    except ValueError:
        raise NotAWebAddress from None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise NotAWebAddress
    path = quote(parts.path, safe="/%~@:+,=")
    if not path.endswith(("/", ".html", ".htm")):
        path += "/"
    return parts._replace(path=path, fragment="").geturl()


def is_loopback(url: str) -> bool:
    """Tell whether an address leads only to the machine that opens it."""
    host = urlsplit(url).hostname or "localhost"
    is_numeric = host.replace(".", "").isdigit()
    return (
        host in ("::1", "0.0.0.0")
        or host.rpartition(".")[2] == "localhost"
        or (is_numeric and host.startswith("127."))
    )


def qr_obstacle(address: str) -> str:
    """Say why a QR code for this address would be of no use, or return ""."""
    if address and is_loopback(address):
        return gettext(
            "There is no QR code, because links to this copy open only on this machine. "
            "Use a copy with a public address."
        )
    return ""
