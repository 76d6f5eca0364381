"""The Run page: a fight as it is played at the table."""
