"""During play: the room, results and corrections."""
