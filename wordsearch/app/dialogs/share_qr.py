"""The Share dialog's QR code, and why a link may have none."""

from collections.abc import Iterator
from dataclasses import replace

from wordsearch.app.dialogs.share_link import ShareState
from wordsearch.app.page import Action, Host, Task
from wordsearch.core.sentences import gettext
from wordsearch.formats.address import is_loopback

_LONGEST_QR = 1_200  # characters; a denser code is hard to scan from a screen
_QR_DELAY = 0.05  # seconds, in which the dialog is drawn


def why_no_qr(link: str) -> str:
    if link and is_loopback(link):
        return gettext(
            "This link opens only on this machine, so there is no QR code. To reach others, "
            "use a public copy of the site, or serve this one with --base-url."
        )
    if len(link) > _LONGEST_QR:
        return gettext("This link is too long for a QR code that a phone could read.")
    return ""


def qr_tasks(state: ShareState) -> Iterator[Task]:
    if state.link and not state.qr and not why_no_qr(state.link):
        yield Task(_draw_qr, (state.link,))


async def _draw_qr(host: Host, link: str) -> Action[ShareState]:
    await host.sleep(_QR_DELAY)
    from wordsearch.render.qr import qr_svg  # which is slow to import

    await host.pause()
    qr = qr_svg(link)
    return lambda state: replace(state, qr=qr)
