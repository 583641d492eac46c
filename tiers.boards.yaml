# Board numbers.
