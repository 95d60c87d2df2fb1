"""Small pieces that know nothing of games: numbers and times in words, and long jobs."""
