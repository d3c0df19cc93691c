"""What the server prepares for the pad: its shell, and all that it needs to know of a match."""
