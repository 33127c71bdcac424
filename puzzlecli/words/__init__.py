"""`DictInterface`, its four implementations, and the reading of word lists."""
