"""The subcommands. Each has `run(parser, arguments)`, which returns the exit status."""
