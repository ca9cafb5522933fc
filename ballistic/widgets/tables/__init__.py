"""The tables that both the chapters and the widgets show."""
