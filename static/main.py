from wordsearch.web.app import start

start()
