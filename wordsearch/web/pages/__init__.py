"""One module or package a page, imported when the page is first opened."""
