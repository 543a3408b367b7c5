"""`python -m polydle` is the `polydle` command."""

from polydle.cli.main import main

raise SystemExit(main())
