"""Par: the fewest builds that win, and the proof that no line has fewer."""
