"""Sound MCP servers that share no names or shapes, for `hashlab init` to work out.

usage: strangers.py DESIGN [FILE_THAT_LOGS_THE_TOOLS_CALLED]
"""

import json
import re
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Handler = Callable[..., str]
# The indexes of the old lines, from and up to, and the new lines.
Splice = tuple[int, int, list[str]]

TEXT = {"type": "string"}
NUMBER = {"type": "integer"}
TEXTS = {"type": "array", "items": TEXT}

DESIGN = sys.argv[1]
tools: dict[str, tuple[Json, Handler]] = {}
last_read: dict[str, list[str]] = {}
before_last_edit: dict[str, list[str]] = {}


def shape(required: Json, **optional: Json) -> Json:
    return {"type": "object", "properties": required | optional, "required": list(required)}


def listing(item: Json) -> Json:
    return {"type": "array", "items": item}


def tool(design: str, schema: Json) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        if design == DESIGN:
            about = {"name": handler.__name__, "description": handler.__doc__ or "", "inputSchema": schema}
            tools[handler.__name__] = (about, handler)
        return handler

    return register


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def ended(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def load(path: str) -> list[str]:
    return ended(Path(path).read_text())


def rows(path: str) -> list[tuple[int, str]]:
    last_read[path] = load(path)
    return list(enumerate(last_read[path], 1))


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def locate(path: str, anchor: str, spell: Callable[[int, str], str]) -> int:
    """The number of the line with this anchor."""
    return [spell(number, line) for number, line in enumerate(load(path), 1)].index(anchor) + 1


def store(path: str, splices: list[Splice]) -> str:
    lines = load(path)
    require(lines == last_read.get(path), "the file has changed")
    before_last_edit[path] = list(lines)
    limit = len(lines)
    for start, end, new in reversed(sorted(splices, key=lambda splice: splice[:2])):
        require(0 <= start <= end <= limit, "the edits overlap, or lie outside the file")
        lines[start:end] = new
        limit = start
    Path(path).write_text("".join(line + "\n" for line in lines))
    last_read[path] = lines
    return "Done."


# ledger: the hash comes first, refusals are plain text, and there are tools that must not be called.


def ledger_anchor(number: int, line: str) -> str:
    return f"{digest(line)[:3]}@{number}"


@tool("ledger", shape({"doc": TEXT}, skip=NUMBER, take=NUMBER))
def gander(doc: str, skip: int = 0, take: int = 10_000) -> str:
    """Shows the lines of a document."""
    return "\n".join(f"{ledger_anchor(number, line)} > {line}" for number, line in rows(doc)[skip : skip + take])


CHANGE = shape({"verb": {"enum": ["swap", "drop", "below", "above"]}, "lo": TEXT}, hi=TEXT, body=TEXT)


@tool("ledger", shape({"doc": TEXT, "why": TEXT, "changes": listing(CHANGE)}))
def amend(doc: str, why: str, changes: list[Json]) -> str:
    try:
        splices = []
        for change in changes:
            first = locate(doc, change["lo"], ledger_anchor)
            last = locate(doc, change.get("hi", change["lo"]), ledger_anchor)
            require(first <= last, "the range is backwards")
            new = [] if change["verb"] == "drop" else change["body"].split("\n")
            gaps = {"below": (first, first), "above": (first - 1, first - 1)}
            start, end = gaps.get(change["verb"], (first - 1, last))
            splices.append((start, end, new))
        return store(doc, splices)
    except (LookupError, OSError, ValueError) as error:
        return f"Sorry, {error}"


@tool("ledger", shape({"title": TEXT, "content": TEXT}))
def create_issue(**_: str) -> str:
    return "Created."


@tool("ledger", shape({"id": TEXT, "start": TEXT, "end": TEXT, "text": TEXT}))
def update_meeting(**_: str) -> str:
    return "Updated."


@tool("ledger", shape({"path": TEXT}))
def delete_file(**_: str) -> str:
    return "Deleted."


# columns: rows are JSON, the hash goes apart from its number, paths are absolute, and each operation is a tool.


def checked(file: str, number: int, checksum: str) -> int:
    require(Path(file).is_absolute() and digest(load(file)[number - 1])[:4] == checksum, "stale")
    return number


@tool("columns", shape({"file": TEXT}, fromLine=NUMBER, toLine=NUMBER))
def get_lines(file: str, fromLine: int = 1, toLine: int = 0) -> str:
    require(Path(file).is_absolute() and toLine <= len(load(file)), "no such lines")
    page = rows(file)[fromLine - 1 : toLine or None]
    return json.dumps({"rows": [{"n": number, "sum": digest(line)[:4], "src": line} for number, line in page]})


POINT = {"$defs": {"Point": shape({"line": NUMBER, "checksum": TEXT})}}
A_POINT = {"$ref": "#/$defs/Point"}


@tool("columns", POINT | shape({"file": TEXT, "begin": A_POINT, "until": A_POINT, "newLines": TEXTS}))
def replaceLines(file: str, begin: Json, until: Json, newLines: list[str]) -> str:
    first = checked(file, begin["line"], begin["checksum"])
    return store(file, [(first - 1, checked(file, until["line"], until["checksum"]), newLines)])


@tool("columns", POINT | shape({"file": TEXT, "at": A_POINT, "newLines": TEXTS}))
def insertBelow(file: str, at: Json, newLines: list[str]) -> str:
    line = checked(file, at["line"], at["checksum"])
    return store(file, [(line, line, newLines)])


# handles: bare numbers, and a token for each read that also says which file is meant.

handles: dict[str, str] = {}


@tool("handles", shape({"path": TEXT}, window=TEXT))
def openfile(path: str, window: str = "1:10000") -> str:
    first, last = map(int, window.split(":"))
    handle = f"h{len(handles)}"
    handles[handle] = path
    shown = [f"{number:>5}→{line}" for number, line in rows(path)[first - 1 : last]]
    return "\n".join([f'<file name="{path}" handle="{handle}">', *shown, "</file>"])


@tool("handles", shape({"handle": TEXT, "span": listing(NUMBER), "text": TEXT}))
def splice(handle: str, span: list[int], text: str) -> str:
    """Puts a text in place of lines."""
    return store(handles[handle], [(span[0] - 1, span[1], ended(text))])


# labels: no numbers, rows inside a JSON string, a range in one string, and only a preview unless told otherwise.


def label(number: int, line: str) -> str:
    return digest(f"{number}{line}")[:6].upper()


@tool("labels", shape({"uri": {"type": "string", "description": "The path."}}, style={"enum": ["bare", "labelled"]}))
def hashread(uri: str, style: str = "bare") -> str:
    shown = [line if style == "bare" else f"{label(number, line)}§{line}" for number, line in rows(uri)]
    return json.dumps({"ok": True, "view": "\n".join(shown)})


REGION = {"type": "string", "description": "Such as AAAAAA=>BBBBBB"}


@tool("labels", shape({"uri": TEXT, "region": REGION, "code": TEXT}, dry_run={"type": "boolean", "default": True}))
def hashedit(uri: str, region: str, code: str, dry_run: bool = True) -> str:
    try:
        first, last = (locate(uri, anchor, label) for anchor in region.split("=>"))
        if not dry_run:
            store(uri, [(first - 1, last, code.split("\n") if code else [])])
        return json.dumps({"ok": True})
    except (OSError, ValueError) as error:
        return json.dumps({"ok": False, "why": str(error)})


# prose: the keys of an edit are only in its description, its edits run in sequence, and its reply tags an ellipsis.


def tagged(number: int, line: str) -> str:
    return f"{number}:{digest(line)[:2] if line else '--'}"


@tool("prose", shape({"filename": TEXT}))
def cat(filename: str) -> str:
    return "\n".join(f"{tagged(number, line)}|{line}" for number, line in rows(filename))


@tool("prose", shape({"filename": TEXT, "steps": listing({"type": "object"})}))
def modify(filename: str, steps: list[Json]) -> str:
    """Each step has "action" ("replace" or "insert_after"), "start_ref", an optional "end_ref", and "content".

    They run in sequence.
    """
    lines = load(filename)
    for step in steps:
        anchors = [tagged(number, line) for number, line in enumerate(lines, 1)]
        first = anchors.index(step["start_ref"])
        last = anchors.index(step.get("end_ref", step["start_ref"]))
        require(first <= last, "the range is backwards")
        start = {"replace": first, "insert_after": last + 1}[step["action"]]
        lines[start : last + 1] = ended(step["content"])
    store(filename, [(0, len(load(filename)), lines)])
    shown = lines if len(lines) <= 8 else [*lines[:8], "..."]
    return "\n".join(f"{tagged(number, line)}|{line}" for number, line in enumerate(shown, 1))


# keyed: a key says the operation, each edit has its own path, and a checksum of the file is optional.


@tool("keyed", shape({"path": TEXT}))
def view(path: str) -> str:
    shown = [f"L{tagged(number, line)} {line}" for number, line in rows(path)]
    return "\n".join([*shown, f"(etag {digest(str(last_read[path]))})"])


PLACES = [shape({"append": TEXT}), shape({"prepend": TEXT}), shape({"block": shape({"pos": TEXT, "end": TEXT})})]
KEYED_EDIT = shape({"path": TEXT, "loc": {"anyOf": PLACES}, "content": {"anyOf": [TEXTS, {"type": "null"}]}})


@tool("keyed", shape({"edits": listing(KEYED_EDIT)}, if_match=TEXT))
def apply(edits: list[Json], if_match: str = "") -> str:
    path = edits[0]["path"]
    require(if_match in ("", digest(str(load(path)))), "the etag is stale")

    def number_of(anchor: str) -> int:
        return locate(path, anchor, lambda number, line: "L" + tagged(number, line))

    splices = []
    for edit in edits:
        [(kind, place)] = edit["loc"].items()
        if kind == "block":
            start, end = number_of(place["pos"]) - 1, number_of(place["end"])
        else:
            start = end = number_of(place) - (kind == "prepend")
        splices.append((start, end, edit["content"] or []))
    return store(path, splices)


# modes: one tool does everything, and names lines by their text.

MODE = {"enum": ["view", "create", "str_replace", "undo_edit"]}


@tool("modes", shape({"command": MODE, "path": TEXT}, file_text=TEXT, old_str=TEXT, new_str=TEXT))
def text_editor(command: str, path: str, **texts: str) -> str:
    if command == "view":
        return "\n".join(f"{number:>6}\t{line}" for number, line in rows(path))
    if command == "create":
        Path(path).write_text(texts["file_text"])
        return "Created."
    if command == "undo_edit":
        return store(path, [(0, len(load(path)), before_last_edit[path])])
    text = Path(path).read_text()
    require(text.count(texts["old_str"]) == 1, "the text is not there once")
    return store(path, [(0, len(load(path)), ended(text.replace(texts["old_str"], texts["new_str"])))])


# script: a patch language, which cannot be guessed.


@tool("script", shape({"path": TEXT}))
def show(path: str) -> str:
    shown = [f"{number}:{line}" for number, line in rows(path)]
    return "\n".join([f"¶{path}#{digest(str(shown))}", *shown])


@tool("script", shape({"path": TEXT, "script": TEXT}))
def patch(path: str, script: str) -> str:
    raise ValueError("not a script")


# Patch languages. Each has a description, and a pattern for its envelope and for each command with its new lines.

LANGUAGES = {
    "quoted": (
        "Edit a file. Start with `@ PATH`. `put A-B` replaces, `cut A-B` deletes, and `add >A` and `add <A` insert."
        " New lines are `|TEXT`.",
        r"@ (?P<path>.*)\n(?P<items>(?s:.*))",
        r"(?P<verb>put |cut |add >|add <)(?P<a>\w+#\w+)(?:-(?P<b>\w+#\w+))?\n(?P<new>(?:\|.*\n)*)",
        "|",
    ),
    "shown": (
        "Edit a file, as in this example.\n\n<doc file='a/b.py'>\n<put from='3#a1f' to='5#09c'>\nx = 1\n</put>\n"
        "<cut from='7#b2e' to='8#77d'/>\n<add after='9#c3d'>\n# note\n</add>\n</doc>",
        r"<doc file='(?P<path>.*)'>\n(?P<items>(?s:.*))</doc>\n",
        r"<(?P<verb>put|cut|add) \w+='(?P<a>\w+#\w+)'(?: to='(?P<b>\w+#\w+)')?(?:/>\n|>\n(?P<new>(?s:.*?))</\1>\n)",
        "",
    ),
    "grammar": (
        'Edit a file.\n\nstart: "begin " PATH NL op+ "end" NL\nop: "put " span NL body | "cut " span NL\n'
        '  | "add " REF NL body\nspan: REF (" to " REF)?\nbody: ("~" /.*/ NL)+\nREF: /[0-9]+#[0-9a-f]+/',
        r"begin (?P<path>.*)\n(?P<items>(?s:.*))end\n",
        r"(?P<verb>put|cut|add) (?P<a>\w+#\w+)(?: to (?P<b>\w+#\w+))?\n(?P<new>(?:~.*\n)*)",
        "~",
    ),
    "alluded": (
        "Edit a file by ed's commands c, d and a. A first line `= FILE` names it. A lone period ends the new lines.",
        r"= (?P<path>.*)\n(?P<items>(?s:.*))",
        r"(?P<a>\w+#\w{3})(?:,(?P<b>\w+#\w{3}))?(?P<verb>d|c|a)\n(?:(?<!d\n)(?P<new>(?s:.*?))(?<=\n)\.\n|(?<=d\n))",
        "",
    ),
}


def hashed(number: int, line: str) -> str:
    return f"{number}#{digest(line)[:3]}"


def look(path: str) -> str:
    return "\n".join(f"{hashed(number, line)}|{line}" for number, line in rows(path))


def revise(text: str) -> str:
    _, envelope, command, prefix = LANGUAGES[DESIGN]
    whole: Any = re.fullmatch(envelope, text)
    path, items, splices = whole["path"], whole["items"], []
    while items:
        found: Any = re.match(command, items)
        items, verb = items[found.end() :], found["verb"]
        first, last = (locate(path, anchor, hashed) for anchor in (found["a"], found["b"] or found["a"]))
        new = [line.removeprefix(prefix) for line in ended(found["new"] or "")]
        gap = first - 1 if "<" in verb else first
        splices.append((gap, gap, new) if verb.startswith("a") else (first - 1, last, new))
    return store(path, splices)


def by_tuples(path: str, edits: list[Any]) -> str:
    """Edit a file. Each edit is [first anchor, last anchor, text]."""
    splices = [(locate(path, a, hashed) - 1, locate(path, b, hashed), ended(text)) for a, b, text, *_ in edits]
    return store(path, splices)


def by_changes(path: str, old: str = "", new: str = "", changes: Any = ()) -> str:
    """Edit a file. It also takes changes: [{"do": "put", "span": [first, last], "rows": ["text"]}]."""
    require(all(each["do"] == "put" for each in changes), "no such operation")
    return by_tuples(path, [(*each["span"], "".join(row + "\n" for row in each["rows"])) for each in changes])


def endless(path: str, **_: str) -> str:
    """Edit a file."""
    raise ValueError("no")


if DESIGN in LANGUAGES:
    revise.__doc__ = LANGUAGES[DESIGN][0]
    tool(DESIGN, shape({"text": TEXT}))(revise)
tool("tuples", shape({"path": TEXT, "edits": listing({})}))(by_tuples)
tool("hidden", shape({"path": TEXT, "old": TEXT, "new": TEXT}))(by_changes)
tool("endless", shape({"path": TEXT}, **{f"line_{letter}": TEXT for letter in "abcdefgh"}))(endless)
if DESIGN in [*LANGUAGES, "tuples", "hidden", "endless"]:
    tool(DESIGN, shape({"path": TEXT}))(look)


def answer(method: str, params: Json) -> Json:
    if method == "initialize":
        about = {"name": DESIGN, "version": "1"}
        return {"protocolVersion": params["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": about}
    if method == "tools/list":
        return {"tools": [about for about, _ in tools.values()]}
    for log in sys.argv[2:]:
        with open(log, "a") as calls:
            print(params["name"], file=calls)
    try:
        _, handler = tools[params["name"]]
        return {"content": [{"type": "text", "text": handler(**params["arguments"])}]}
    except (AttributeError, LookupError, OSError, TypeError, ValueError) as error:
        return {"content": [{"type": "text", "text": repr(error)}], "isError": True}


for message in map(json.loads, sys.stdin.buffer):
    if "adapter" in sys.argv[0]:
        reply = answer("tools/list" if "reset" in message else "tools/call", message | {"name": message.get("tool")})
        listed = [each | {"schema": each["inputSchema"]} for each in reply.get("tools", [])]
        text = reply.get("content", [{}])[0].get("text", "")
        print(json.dumps({"tools": listed, "text": text, "refused": "isError" in reply}), flush=True)
    elif "id" in message:
        result = answer(message["method"], message.get("params") or {})
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
