from wordsearch.cli.main import main

raise SystemExit(main())
