from ballistic.cli import program

raise SystemExit(program())
