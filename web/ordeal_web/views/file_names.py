"""Names for the files that the app hands over."""

import unicodedata

LONGEST = 60


def file_name(title: str) -> str:
    """Return the title's words, in lower case and joined by hyphens. Accents and vowel signs stay on their letters.

    >>> file_name("The Salt Road: part 2"), file_name("हिमालय की यात्रा"), file_name("❄️ ../")
    ('the-salt-road-part-2', 'हिमालय-की-यात्रा', 'campaign')
    """
    kept = ""
    for character in title.lower():
        is_on_a_letter = unicodedata.category(character).startswith("M") and kept[-1:].strip()
        kept += character if character.isalnum() or is_on_a_letter else " "
    return "-".join(kept.split())[:LONGEST] or "campaign"
