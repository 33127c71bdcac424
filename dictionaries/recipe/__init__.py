"""The steps that turn the sources into the bundled word lists."""
