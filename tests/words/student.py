"""A dictionary in plain Python, as a student would hand to either word solver."""


class StudentDictionary:
    """The least that the exercise asks for."""

    def __init__(self, words=()):
        self.words = set(words)

    def add(self, word):
        is_new = word not in self.words
        self.words.add(word)
        return is_new

    def search_prefix(self, text, start=0, end=None):
        text = text[start : None if end is None else end + 1]
        return 2 * (text in self.words) + any(word.startswith(text) and word != text for word in self.words)
