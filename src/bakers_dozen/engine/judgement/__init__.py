"""The game as a person sees it: strokes, a guess at how near the win is, and a bound."""
