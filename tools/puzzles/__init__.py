"""Finding puzzles, and proving them. Each game's desktop/puzzles.py says what to look for."""
