"""The `ordeal` command."""

import errno
import io
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ordeal.refusal import Refused


def _text(name: str) -> str:
    try:
        return (sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()).decode("utf-8-sig")
    except OSError as error:
        raise Refused(f"Can't read {name}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        raise Refused(f"{name} isn't UTF-8 text (byte {error.start}). Save it as UTF-8.") from None


def _print(text: str) -> None:
    """Print a result. It is no error if the reader has had enough, as `head` does."""
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows' closed pipe
            raise Refused(f"Can't write the output: {error.strerror}.") from None


def _play(options: Namespace) -> int:
    from ordeal.formats.saves import parse_json
    from ordeal.script import play

    reports = play(parse_json(_text(options.file), "The script"))
    _print("[" + ",\n ".join(map(json.dumps, reports)) + "]")
    return int(any("refused" in report for report in reports))


def _read(options: Namespace) -> int:
    from ordeal.model.character_reader import reader_of
    from ordeal.model.registry import rule_set_titles

    reader = reader_of(options.rules.lower() or next(iter(rule_set_titles())))
    sheets = [dict(found.sheet) for found in reader.read_characters(_text(options.file))]
    for number, sheet in enumerate(sheets, 1):
        if not sheet["name"]:
            sheet["name"] = f"Unnamed {number}"
            print(f"Character {number} has no name, and is called “{sheet['name']}”.", file=sys.stderr)
    _print(json.dumps(sheets, indent=1))
    return 0


def _commands(options: Namespace) -> int:
    from ordeal.formats.manual import manual

    _print(manual(options.rules.lower()))
    return 0


def _serve(options: Namespace) -> int:
    from ordeal_web.serve import packaged_site, serve

    serve(packaged_site(), options.host, options.port)
    return 0


def _export(options: Namespace) -> int:
    from ordeal_web.serve import export

    export(Path(options.directory))
    return 0


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="ordeal", description="Runs adventuring hazards for tabletop games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, run, summary in (
        ("play", _play, "run a script of commands, and print the party after each"),
        ("read", _read, "print the characters in a stat block or an export"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("file", metavar="FILE", help="a file, or - for standard input")
        command.set_defaults(run=run)
    commands.choices["read"].add_argument("--rules", default="", help="a rule set (default: the first in the app)")
    listing = commands.add_parser("commands", help="list the commands that a script can use, with their fields")
    listing.add_argument("rules", metavar="RULES", help="a rule set, as a script names it")
    listing.set_defaults(run=_commands)
    serve = commands.add_parser("serve", help="serve the app from this computer")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 to reach it from a phone (default: %(default)s)")
    serve.add_argument("--port", type=int, default=8000)
    serve.set_defaults(run=_serve)
    export = commands.add_parser("export", help="write the app into a folder, ready to host")
    export.add_argument("directory", metavar="DIR")
    export.set_defaults(run=_export)
    return parser


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except Refused as refusal:
        print(f"ordeal: {refusal}", file=sys.stderr)
        return 1
