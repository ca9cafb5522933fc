"""Questions about whole cars: the best one for a budget, and who beats whom. It adds no rule of its own."""
