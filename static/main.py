import os
import sys

sys.path.insert(0, os.path.abspath("app.zip"))  # modules are read from it only as they are needed

from wordsearch.web.language import use_page_language

await use_page_language()  # first, since a page's blank state is made on import

from wordsearch.web.app import start

start()
