"""Answers as one input varies, or two."""
