"""Every word that we print on a page, in each language."""

from puzzlecli.render.page_style import Language

# English, and then Spanish, French and German. A `|` parts the singular from the plural, which `n` chooses between.
PHRASES = {
    "Name": ("Nombre", "Nom", "Name"),
    "Date": ("Fecha", "Date", "Datum"),
    "Puzzle {n}": ("Pasatiempo {n}", "Grille {n}", "Rätsel {n}"),
    "Puzzles": ("Pasatiempos", "Grilles", "Rätsel"),
    "Answers": ("Soluciones", "Solutions", "Lösungen"),
    "{title}: answers": ("{title}: soluciones", "{title}\u00a0: solutions", "{title}: Lösungen"),
    "Easy": ("Fácil", "Facile", "Leicht"),
    "Medium": ("Medio", "Moyen", "Mittel"),
    "Hard": ("Difícil", "Difficile", "Schwer"),
    "Expert": ("Experto", "Expert", "Sehr schwer"),
    "How to play": ("Cómo se juega", "Règles du jeu", "Spielregeln"),
    "Contents": ("Índice", "Sommaire", "Inhalt"),
    "page {n}": ("página {n}", "page {n}", "Seite {n}"),
    "puzzle {n}": ("pasatiempo {n}", "grille {n}", "Rätsel {n}"),
    "puzzles {n} to {last}": ("pasatiempos {n} a {last}", "grilles {n} à {last}", "Rätsel {n} bis {last}"),
    "{n} of {last}": ("{n} de {last}", "{n} sur {last}", "{n} von {last}"),
    "{n} word|{n} words": ("{n} palabra|{n} palabras", "{n} mot|{n} mots", "{n} Wort|{n} Wörter"),
    "{n} letter|{n} letters": ("{n} letra|{n} letras", "{n} lettre|{n} lettres", "{n} Buchstabe|{n} Buchstaben"),
    # Crosswords
    "Across": ("Horizontales", "Horizontalement", "Waagerecht"),
    "Down": ("Verticales", "Verticalement", "Senkrecht"),
    "Word bank": ("Banco de palabras", "Mots à placer", "Wortspeicher"),
    "Solution": ("Solución", "Solution", "Lösung"),
    "Solution: ": ("Solución: ", "Solution\u00a0: ", "Lösung: "),
    "Answers: ": ("Soluciones: ", "Solutions\u00a0: ", "Lösungen: "),
    "Edited by": ("Edición de", "Édité par", "Herausgegeben von"),
    "Crosswords": ("Crucigramas", "Mots croisés", "Kreuzworträtsel"),
    "{n} crossword|{n} crosswords": (
        "{n} crucigrama|{n} crucigramas",
        "{n} grille de mots croisés|{n} grilles de mots croisés",
        "{n} Kreuzworträtsel",
    ),
    # Kakuro
    "{n} Kakuro puzzles": ("{n} kakuros", "{n} grilles de kakuro", "{n} Kakuro-Rätsel"),
    "Fill each run with different digits from 1 to 9 that add up to its clue.": (
        "Rellena cada serie con cifras distintas del 1 al 9 que sumen el número indicado.",
        "Remplissez chaque bloc avec des chiffres de 1 à 9, tous différents, dont la somme est le nombre indiqué.",
        "Fülle jede Reihe mit verschiedenen Ziffern von 1 bis 9, die zusammen die angegebene Summe ergeben.",
    ),
    "Write a digit from 1 to 9 in every white cell.": (
        "Escribe una cifra del 1 al 9 en cada casilla blanca.",
        "Inscrivez un chiffre de 1 à 9 dans chaque case blanche.",
        "Trage in jedes weiße Feld eine Ziffer von 1 bis 9 ein.",
    ),
    "A run is a line of white cells between shaded ones. Its digits must all differ, and add up to its clue.": (
        "Una serie es una línea de casillas blancas entre casillas grises. Sus cifras no pueden repetirse y deben "
        "sumar el número indicado.",
        "Un bloc est une suite de cases blanches entre des cases grises. Ses chiffres sont tous différents, et leur "
        "somme est le nombre indiqué.",
        "Eine Reihe besteht aus den weißen Feldern zwischen grauen Feldern. Ihre Ziffern müssen verschieden sein und "
        "zusammen die angegebene Summe ergeben.",
    ),
    "A clue above a diagonal is for the run to its right. A clue below one is for the run beneath it.": (
        "El número situado sobre la diagonal corresponde a la serie de su derecha; el situado bajo ella, a la serie "
        "de abajo.",
        "Le nombre au-dessus d’une diagonale vaut pour le bloc à sa droite, et le nombre au-dessous pour le bloc qui "
        "descend.",
        "Die Zahl über der Diagonale gilt für die Reihe rechts davon, die Zahl unter der Diagonale für die Reihe "
        "darunter.",
    ),
    # Boggle
    "Board {n}": ("Tablero {n}", "Grille {n}", "Spielfeld {n}"),
    "{n} boards": ("{n} tableros", "{n} grilles", "{n} Spielfelder"),
    "{name}, continued": ("{name} (continuación)", "{name} (suite)", "{name} (Fortsetzung)"),
    "{n} point|{n} points": ("{n} punto|{n} puntos", "{n} point|{n} points", "{n} Punkt|{n} Punkte"),
    "{n} familiar word|{n} familiar words": (
        "{n} palabra común|{n} palabras comunes",
        "{n} mot courant|{n} mots courants",
        "{n} geläufiges Wort|{n} geläufige Wörter",
    ),
    "{n} rare word|{n} rare words": (
        "{n} palabra rara|{n} palabras raras",
        "{n} mot rare|{n} mots rares",
        "{n} seltenes Wort|{n} seltene Wörter",
    ),
    "at least {totals}": ("al menos {totals}", "au moins {totals}", "mindestens {totals}"),
    "and {n} more": ("y {n} más", "et {n} de plus", "und {n} weitere"),
    "not listed": ("no se incluyen", "non cités", "nicht aufgeführt"),
    "Find words of {n} or more letters.": (
        "Busca palabras de {n} o más letras.",
        "Trouvez des mots de {n} lettre ou plus.|Trouvez des mots de {n} lettres ou plus.",
        "Finde Wörter mit {n} oder mehr Buchstaben.",
    ),
    "Join tiles that touch at a side or a corner, and use no tile twice in a word.": (
        "Une casillas que se toquen por un lado o una esquina, sin repetir ninguna en la misma palabra.",
        "Reliez des cases qui se touchent par un côté ou un coin, sans utiliser deux fois la même dans un mot.",
        "Verbinde Felder, die sich an einer Seite oder Ecke berühren, und nutze kein Feld zweimal im selben Wort.",
    ),
    "A ? is any letter.": (
        "El signo ? vale por cualquier letra.",
        "Le signe ? remplace une lettre au choix.",
        "Ein ? steht für einen beliebigen Buchstaben.",
    ),
    "Points, by letters in the word: {points}.": (
        "Puntos según el número de letras: {points}.",
        "Points selon le nombre de lettres\u00a0: {points}.",
        "Punkte nach Anzahl der Buchstaben: {points}.",
    ),
    "{n} or more": ("{n} o más", "{n} ou plus", "{n} oder mehr"),
    "{n} a letter": ("{n} por letra", "{n} par lettre", "{n} pro Buchstabe"),
}


def say(language: Language, english: str, n: int = 0, **values: object) -> str:
    """One of `PHRASES` in this language, with its gaps filled."""
    forms = (english, *PHRASES[english])[list(Language).index(language)].split("|")
    is_singular = n == 1 or (n == 0 and language is Language.FR)
    number = f"{n:,}" if language is Language.EN else str(n)
    return forms[0 if is_singular else -1].format(n=number, **values)
