"""Moves that several tests make."""

FOOT = ".sheet-foot"  # where a form's main button is


def answer(tab, name, *labels):
    """Tap these buttons on a character's row of the roll sheet, in turn."""
    for label in labels:
        tab.tap(label, within=f'[data-row="{name}"]')


def journal(tab):
    return tab.post("journal.export")["download"]["text"]


def on_card(tab, name, label):
    """Tap a button on the card of a character, or of a hazard that has been set."""
    tab.tap(label, within=f'[data-card="{name}"], [data-fixture="{name}"]')


def enter(tab, name, total):
    """Type what a character's dice show."""
    tab.tap("Enter", {"reply": str(total)}, within=f'[data-row="{name}"]')


def spring(tab, tile, *ticks, **fields):
    """Pick a hazard, fill its form in, and tap the form's main button."""
    tab.tap("Hazard")
    tab.tap(tile)
    tab.tap("", fields, ticks=ticks, within=FOOT)
    assert not tab.fault
