"""The game as a person sees it: strokes, and a guess at how near the win is."""
