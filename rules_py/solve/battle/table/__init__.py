"""A battle's creatures as a table keeps them."""
