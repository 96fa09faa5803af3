"""`wordsearch pictures`."""

from argparse import Namespace

from wordsearch.library.picture_lists import picture_themes


def run(arguments: Namespace) -> None:
    for theme, pictures in picture_themes(arguments.language).items():
        print(f"{theme}:", ", ".join(f"{picture} {word}" for word, picture in pictures.items()))
