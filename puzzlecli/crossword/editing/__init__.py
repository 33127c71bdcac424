"""The editor's state and logic, with no screen. A letter is *typed*, by the user, or *filled*, by the filler."""
