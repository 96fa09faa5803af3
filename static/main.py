import os
import sys

sys.path.insert(0, os.path.abspath("app.zip"))  # modules are read from it only as they are needed

import dataclass_methods  # noqa: F401 (the build writes it, to quicken the imports that follow)

from wordsearch.web.language import use_page_language

await use_page_language()  # first, since a page's blank state is made on import

from sitecustomize import end_start_up

from wordsearch.web.app import App

await App().start()
end_start_up()
