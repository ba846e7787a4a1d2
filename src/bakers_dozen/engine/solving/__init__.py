"""The solver as a whole: its stages and its memory."""
