import os
import sys

from sitecustomize import end_start_up

sys.path.insert(0, os.path.abspath("app.zip"))

from wordsearch.core.archives import add_archive

add_archive("shared.zip")
add_archive("sandbox.zip")

from wordsearch.student.worker.serving import answer

end_start_up()
answer  # noqa: B018 (worker.js is given the last value)
