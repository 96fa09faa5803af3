import os
import sys

sys.path.insert(0, os.path.abspath("app.zip"))  # modules are read from it only as they are needed

from wordsearch.web.app import start

start()
