"""The pages that anyone may read, and the TV."""
