"""`edit`: the editor's state and logic. A letter is *typed*, by the user, or *filled*, by the filler."""
