"""Moves that several tests make."""


def answer(tab, name, *labels):
    """Tap these buttons on a character's row of the roll sheet, in turn."""
    for label in labels:
        tab.tap(label, within=f'[data-row="{name}"]')


def journal(tab):
    return tab.post("journal.export")["download"]["text"]
