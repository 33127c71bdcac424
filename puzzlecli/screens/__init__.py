"""The full-screen apps, on Textual. Only the verbs that run one import this package."""
