"""Vary, on a calculator and in the terminal: a chart, a table and a CSV as one input varies, or two."""
