"""One module for each calculator, named after its subcommand and holding it as `CALCULATOR`."""
