import gc

from sitebuild.assemble import build_site

gc.set_threshold(100_000)  # WordNet is a million objects, which the usual threshold scans too often
build_site()
