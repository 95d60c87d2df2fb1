"""What the shell and the app say to each other, as JSON, through `App.handle`.

The shell keeps *records*: text under text keys, which mean nothing to it. A key that ends in "/" stands for every
record whose key starts with it, both when read and when deleted.
"""

from typing import TypedDict

Form = dict[str, list[str]]
"""A posted form: each field's values in page order, the pressed button's included. `op` names what to do."""

Records = dict[str, str | None]
"""None is a record that doesn't exist, or is to be deleted. A prefix that has been read maps to None."""


FILE = "file/"
"""The prefix under which a job reads a paged file. Each page is one record, with this key."""


class File(TypedDict):
    name: str
    text: str


class PagedFile(TypedDict):
    """A file from an input that has `data-paged`."""

    id: str  # new each time that a file is chosen
    size: int  # in bytes


class Request(TypedDict, total=False):
    form: Form
    files: list[File]
    paged: list[PagedFile]
    stamp: str  # of the screen that was showing when the GM tapped; empty on the first screen
    records: Records  # freshly read: those that the last response said to `watch`, and any that it `need`s
    now: int  # milliseconds since 1970
    today: str  # the GM's own date, as 2030-01-31
    entropy: str  # 16 random bytes in hex, new for each tap
    wide: bool  # there is room for the journal beside the cards
    resume: str  # alone, or with a page as `records`: go on with the job of the request that had this `entropy`


class Fault(TypedDict):
    field: str
    message: str


class Progress(TypedDict):
    label: str
    done: float  # from 0 to 1


class Response(TypedDict, total=False):
    need: list[str]  # alone: read these records too, and send the request again
    working: Progress  # the job isn't over: `resume` it, or drop it. Only a preview has anything to show meanwhile.
    page: str  # with `working`: resume with the next page of the records under this prefix
    staged: dict[str, str]  # records for the shell to hold, and to store after the last response's `writes`
    staged_text: str  # text for the shell to hold, and to put before that of the last response's `download`
    watch: list[str]  # the records to send with the next request: the open campaign's, with its index first

    expect: Records  # store only if these are still so; if not, another tab got there first: post `op=catch_up`
    writes: Records  # stored in order, in one transaction, before anything below shows

    stamp: str  # names the build, campaign and revision that the `table`, `dock` and `sheets` regions show
    regions: dict[str, str]  # element id to its new inner HTML; an id that isn't on the page is passed over
    open: str  # the id of the <dialog> to show; "" closes any; absent leaves things be
    fault: Fault  # goes in the posted form's [data-fault="FIELD"], or else its [data-fault=""], or else a toast
    preview: str  # HTML for the posted form's [data-preview]
    reveal: str  # the id of an element to scroll into view
    toast: str  # text to show briefly
    announce: str  # text for screen readers
    download: File
    copy: str  # text for the clipboard
    then: Form  # to post next, as a tap (a preview's, in the background); with a `download`, once that is handed over
    again: list[Form]  # to post, in turn, while the GM's own taps aren't waiting; dropped with the stamp or the sheet
