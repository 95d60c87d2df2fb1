"""The one error that a GM is meant to read."""


class Refused(Exception):
    """Something can't be done as asked, and nothing has changed.

    `field` is the dotted path of the input at fault, where there is one.
    """

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
