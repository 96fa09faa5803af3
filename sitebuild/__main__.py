from sitebuild.assemble import build_site

build_site()
