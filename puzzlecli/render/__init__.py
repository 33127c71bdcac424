"""Rich, SVG and PDF views of results."""
