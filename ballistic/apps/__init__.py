"""The screens that are more than a form."""
