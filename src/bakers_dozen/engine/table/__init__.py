"""What the table works out from the rules alone, with no solver: gestures, and dead games."""
