"""The editor lies in a shadow root, where each browser keeps the caret in a way of its own."""

from selenium.webdriver import ActionChains, Keys

EDITOR = "document.querySelector('.code-editor').shadowRoot"


def with_control(tab, key):
    ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()


def press(tab, *keys):
    ActionChains(tab.driver).send_keys(*keys).perform()


def holds(tab, text):
    tab.until("document.querySelector('#code').value === arguments[0]", text)


def test_type_undo_run_and_leave_by_keyboard(tab, host):
    tab.open(host.address + "#/code")
    tab.until(f"{EDITOR}?.querySelector('.cm-line .keyword')").click()
    with_control(tab, "a")
    press(tab, "def exist(board, word):", Keys.ENTER, "return 'a'", Keys.ARROW_LEFT, "b")
    code = "def exist(board, word):\n    return 'ab'"
    holds(tab, code)
    press(tab, Keys.BACKSPACE)
    holds(tab, code.replace("ab", "a"))
    press(tab, Keys.HOME)
    with_control(tab, "z")
    press(tab, "c")
    holds(tab, code.replace("ab", "abc"))

    with_control(tab, Keys.ENTER)
    tab.until(f"{EDITOR}.querySelector('.cm-line.running')")
    press(tab, Keys.ESCAPE, Keys.TAB)
    tab.until("document.activeElement.id === 'run'")
    holds(tab, code.replace("ab", "abc"))
