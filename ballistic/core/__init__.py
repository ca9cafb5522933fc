"""What every rule shares: dice, working, errors and the edition."""
