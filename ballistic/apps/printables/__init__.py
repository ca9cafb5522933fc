"""Sheets to print: the quick reference, and tools and tokens at true size."""
