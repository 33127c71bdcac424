"""The steps that turn SCOWL and WordNet into the bundled word lists."""
