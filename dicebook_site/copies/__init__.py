"""A book folder, ours or a teacher's: reading one, making one, and the wheel that goes with it."""
