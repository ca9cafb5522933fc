"""People: skills, wounds, repairs, money and fame."""
