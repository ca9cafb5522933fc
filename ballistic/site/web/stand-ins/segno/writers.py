"""The book draws a QR code from its matrix. The real module would bring in urllib, http and email."""
