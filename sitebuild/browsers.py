"""The oldest browsers that the site supports. tests/compatibility holds the code to them."""

# Safari and Chrome are Pyodide's own minimum. Firefox needs 126 to scale the print preview.
OLDEST_BROWSERS = {"Safari": "16.4", "Chrome": "112", "Firefox": "126"}
