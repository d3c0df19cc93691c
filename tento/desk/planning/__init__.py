"""Before play: the tournament, its entries, its format and its draws."""
