"""Moves that several tests make."""

from ordeal_web.views import tiles

FOOT = ".sheet-foot"  # where a form's main button is


def answer(tab, name, *labels):
    """Tap these buttons on a character's row of the roll sheet, in turn."""
    for label in labels:
        tab.tap(label, within=f'[data-row="{name}"]')


def journal(tab):
    return tab.post("journal.export")["download"]["text"]


def on_card(tab, name, label):
    """Tap a button on the row of a character, or of a hazard that has been set."""
    tab.tap(label, within=f'[data-card="{name}"], [data-fixture="{name}"]')


def enter(tab, name, total):
    """Type what a character's dice show."""
    tab.tap("Enter", {"reply": str(total)}, within=f'[data-row="{name}"]')


def pick(tab, name):
    """Open a hazard's form: from its tile, or else as a variant in the form of another."""
    tab.tap("Hazard")
    family = [each.name for each in tiles.families(tab.campaign.world.rules_name).get(name, ())]
    for label in dict.fromkeys((*family[:1], name)):
        tab.tap(label)


def spring(tab, tile, *ticks, **fields):
    """Pick a hazard, fill its form in, and tap the form's main button."""
    pick(tab, tile)
    tab.tap("", fields, ticks=ticks, within=FOOT)
    assert not tab.fault


def in_card(tab, name, label):
    """Open a card, and tap a button in it."""
    on_card(tab, name, name)
    tab.tap(label)


def choose_preset(tab, name, team=""):
    tab.tap(f"Scene: {team}".strip())
    tab.tap(name)
    tab.tap("Set the scene")


def open_add(tab):
    """Open the sheet that adds a character, which is on the table while there are none."""
    if tab.campaign.world.members:
        tab.tap("Party")
    tab.tap("Add a character")
