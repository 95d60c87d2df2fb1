"""A GM with a phone, who taps what is on the screen and keeps count."""

# Slower than a double tap, whose second half the shell ignores.
BETWEEN_TAPS_MS = 360


def settle(page):
    """Wait until the page's taps have been answered, stored and shown."""
    page.wait_for_selector("html[data-ready]:not([data-busy])", state="attached")


class GameMaster:
    def __init__(self, page):
        self.page, self.sheet, self.taps = page, page.locator("dialog[open]"), 0

    def _scope(self, within):
        scope = self.sheet if self.sheet.count() else self.page
        return scope.locator(within) if within else scope

    def tap(self, name, within="", *, exact=True):
        self._scope(within).get_by_role("button", name=name, exact=exact).first.click()
        self.taps += 1
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        settle(self.page)

    def pass_time(self, length):
        self.tap(f"Pass {length}", ".times", exact=False)

    def tick(self, name, within=""):
        """A chip or a switch."""
        scope = self._scope(within)
        boxes = [scope.get_by_role(role, name=name, exact=role != "switch") for role in ("radio", "checkbox", "switch")]
        boxes[0].or_(boxes[1]).or_(boxes[2]).first.click()
        self.taps += 1

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')
