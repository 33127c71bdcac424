"""Solving as a person does: grades, and deductions put into words."""
