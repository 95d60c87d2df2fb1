"""The shell's records, as one request sees them."""

from ordeal_web.protocol import Records


class NotLoaded(Exception):
    """The request must be sent again with these records."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


class Store:
    """Reads what the shell sent, and collects what it should write. Reads don't see this request's writes."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self.writes: Records = {}
        self.expect: Records = {}

    def require(self, *keys: str) -> None:
        """Fetch several records in one trip to the shell."""
        if missing := [key for key in keys if key not in self._records]:
            raise NotLoaded(missing)

    def get(self, key: str) -> str | None:
        self.require(key)
        return self._records[key]

    def under(self, prefix: str) -> dict[str, str]:
        self.require(prefix)
        return {key: text for key, text in sorted(self._records.items()) if key.startswith(prefix) and text is not None}

    def put(self, key: str, text: str) -> None:
        self.writes[key] = text

    def update(self, key: str, text: str) -> None:
        """Write a record, and everything else in this request, only if no other tab has changed it since."""
        self.expect[key] = self.get(key)
        self.put(key, text)

    def delete(self, key: str) -> None:
        self.writes[key] = None
