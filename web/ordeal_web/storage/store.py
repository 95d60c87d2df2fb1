"""Reading and writing the shell's records during one request."""

from itertools import accumulate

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
        self.staged: dict[str, str] = {}

    def require(self, *keys: str) -> None:
        """Raise `NotLoaded` for any of these records that the shell hasn't sent, so that all come in one trip."""
        if missing := [key for key in keys if not self._is_loaded(key)]:
            raise NotLoaded(missing)

    def _is_loaded(self, key: str) -> bool:
        return key in self._records or any(
            each in self._records for each in accumulate(f"{part}/" for part in key.split("/")[:-1])
        )

    def get(self, key: str) -> str | None:
        self.require(key)
        return self._records.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        """Return the records whose keys start with a prefix, in order of key."""
        self.require(prefix)
        return {key: text for key, text in sorted(self._records.items()) if key.startswith(prefix) and text is not None}

    def put(self, key: str, text: str) -> None:
        self.writes[key] = text

    def stage(self, key: str, text: str) -> None:
        """Write one of very many records. A job hands them to the shell as it goes, and can't read them back."""
        self.staged[key] = text

    def update(self, key: str, text: str) -> None:
        """Write a record, and everything else in this request, only if no other tab has changed it since."""
        self.expect[key] = self.get(key)
        self.put(key, text)

    def see_writes(self) -> None:
        """Make later reads include what has been written so far."""
        self._records = self._records | self.writes

    def delete(self, key: str) -> None:
        self.writes[key] = None
