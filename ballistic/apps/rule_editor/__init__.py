"""The form that writes a house-rule file."""
