"""The pictures. They do no mathematics."""
