"""Practice games: a teacher's own words or sums, read and planned as stages."""
