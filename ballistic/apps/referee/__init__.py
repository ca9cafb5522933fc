"""The referee's screen: the calculators and tables of a fight, on one page."""
