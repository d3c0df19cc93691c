"""Made-up tournaments, run through the same actions as real ones."""
