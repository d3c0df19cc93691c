"""What every request meets before a view does: host, size and rate limits, headers, error pages. See docs/access.md."""
