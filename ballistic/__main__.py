from ballistic.cli import main

raise SystemExit(main())
