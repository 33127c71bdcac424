"""The one way in which files are read, decoded, cleaned and written."""
