"""Moves in the Prep sheets."""

from tests.app.moves import FOOT


def paint(tab, response):
    """Set the regions inside the sheet, as the shell does."""
    sheet = tab.screen
    for name, html in response.get("regions", {}).items():
        if region := sheet.find(id=name):
            region.clear()
            region.append(type(sheet.parent)(html, "html.parser"))
    tab.regions["sheet"] = str(sheet)
    return tab


def previewed(tab, fields=()):
    """Post the form's preview, as the shell does when it is shown or typed in. It is no tap."""
    tab.regions["sheet"] = tab.regions["sheet"].replace("<button hidden>", '<button aria-label="Enter">')
    tab.taps -= 1
    return paint(tab, tab.tap("Enter", fields, preview=True))


def new_journey(tab, name="The way", **fields):
    tab.post("prep.show_all")
    tab.tap("New journey")
    tab.tap("Done", {"name": name, "climate": "", **fields})


def add_leg(tab, miles, *ticks, **fields):
    tab.tap("Add a leg")
    tab.tap("Done", {"miles": str(miles), **fields}, ticks=ticks, within=FOOT)


def legs(tab):
    return [" ".join(each.get_text(" ").split()) for each in tab.screen.select(".leg")]
