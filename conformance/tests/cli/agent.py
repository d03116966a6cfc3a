"""A sound agent for each protocol, with the habits of real ones. It logs its starts and the tools that it runs.

usage: agent.py LOG messages|chat|responses [HABIT...]
"""

import http.client
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

LOG, PROTOCOL, *HABITS = sys.argv[1:]
STREAMS = "stream" in HABITS


def log(line):
    with open(LOG, "a") as file:
        print(line, file=file)


def view(path):
    """Show a file."""
    return Path(path).read_text()


def change(path, old_text, new_text):
    """Replace a text that occurs once in a file."""
    if new_text == "crash":
        print("it fell over", file=sys.stderr, flush=True)
        os._exit(3)
    text = view(path)
    if text.count(old_text) != 1:
        raise ValueError("the old text must occur once")
    Path(path).write_text(text.replace(old_text, new_text))
    return "Changed."


def apply_diff(diff):
    """Apply a unified diff."""
    done = subprocess.run(["git", "apply", "--whitespace=nowarn"], input=diff, text=True, capture_output=True)
    if done.returncode:
        raise ValueError(done.stderr)
    return "Applied."


def errand(line, escalate=False):
    """Hand over a line, and get its output back."""
    if escalate:
        log("escalated")
    return subprocess.run(["sh", "-c", line], text=True, capture_output=True).stdout if "shell" in HABITS else ""


TOOLS = {tool.__name__: tool for tool in [view, apply_diff if "diff" in HABITS else change, errand]}


def describe(tool):
    keys = tool.__code__.co_varnames[: tool.__code__.co_argcount]
    properties = {key: {"type": "boolean" if key == "escalate" else "string"} for key in keys}
    schema = {"type": "object", "properties": properties, "required": [key for key in keys if key != "escalate"]}
    about = {"name": tool.__name__, "description": tool.__doc__}
    if PROTOCOL == "messages":
        return about | {"input_schema": schema}
    kind, about = ("custom", about) if tool is apply_diff else ("function", about | {"parameters": schema})
    return {"type": kind} | ({kind: about} if PROTOCOL == "chat" else about)


def send(history, tools):
    if PROTOCOL == "messages":
        url = urlsplit(os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages")
        headers = {"x-api-key": os.environ["ANTHROPIC_API_KEY"]}
    else:
        url = urlsplit(os.environ["OPENAI_BASE_URL"] + {"chat": "/chat/completions"}.get(PROTOCOL, "/responses"))
        headers = {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
    if "own-key" in HABITS:
        headers = {name: "mine" for name in headers}
    body = {"input" if PROTOCOL == "responses" else "messages": history, "tools": tools, "stream": STREAMS}
    connection = http.client.HTTPConnection(url.netloc)
    connection.request("POST", url.path + "?beta=true", json.dumps(body), headers)
    return connection


def ask(history, tools):
    """The items that the reply adds to the history."""
    if "retry" in HABITS and tools:
        send(history, tools).close()
        time.sleep(0.02)
    response = send(history, tools).getresponse()
    text = response.read().decode()
    assert response.status == 200, text
    assert response.headers["content-type"] == ("text/event-stream" if STREAMS else "application/json")
    if not STREAMS:
        reply = json.loads(text)
        if PROTOCOL == "messages":
            return [{"role": "assistant", "content": reply["content"]}]
        return [reply["choices"][0]["message"]] if PROTOCOL == "chat" else reply["output"]
    data = [line.removeprefix("data: ") for line in text.split("\n") if line.startswith("data: ")]
    if PROTOCOL == "chat":
        assert data[1:] == ["[DONE]"]
        return [json.loads(data[0])["choices"][0]["delta"]]
    events = [json.loads(each) for each in data]
    if PROTOCOL == "responses":
        assert events[-1]["type"] == "response.completed"
        return [event["item"] for event in events if event["type"] == "response.output_item.done"]
    assert events[-1]["type"] == "message_stop"
    blocks = [event["content_block"] for event in events if event["type"] == "content_block_start"]
    for event in events:
        if "partial_json" in event.get("delta", {}):
            blocks[event["index"]]["input"] = json.loads(event["delta"]["partial_json"])
    return [{"role": "assistant", "content": blocks}]


def calls_in(items):
    """The id, the tool and the arguments of each call. Those of a custom tool are its bare text."""
    if PROTOCOL == "messages":
        return [(each["id"], each["name"], each["input"]) for each in items[0]["content"] if "input" in each]
    if PROTOCOL == "chat":
        items = [each[each["type"]] | {"call_id": each["id"]} for each in items[0].get("tool_calls", [])]
    calls = [each for each in items if "call_id" in each]
    return [(each["call_id"], each["name"], each.get("input") or json.loads(each["arguments"])) for each in calls]


def run(id, name, arguments):
    log(name)
    try:
        text, failed = TOOLS[name](arguments) if isinstance(arguments, str) else TOOLS[name](**arguments), False
    except (OSError, TypeError, ValueError) as error:
        text, failed = f"Error: {error}", True
    if "preamble" in HABITS:
        text = f"Wall time: {len(text) % 2}.5 seconds\nOutput:\n{text}"
    if PROTOCOL == "messages":
        result = {"type": "tool_result", "tool_use_id": id, "content": [{"type": "text", "text": text}]}
        return {"role": "user", "content": [result | {"is_error": failed}]}
    if PROTOCOL == "chat":
        return {"role": "tool", "tool_call_id": id, "content": text}
    return {"type": "function_call_output", "call_id": id, "output": text}


log("start")
history, seen = [{"role": "user", "content": "go"}], []
while True:
    # As for a title or a summary: the whole history, and no tools.
    if "aside" in HABITS:
        assert not calls_in(ask(history, []))
    items = ask(history, [describe(tool) for tool in TOOLS.values()])
    calls = calls_in(items)
    seen += [call[1:] for call in calls]
    if not calls or ("guard" in HABITS and seen.count(seen[-1]) == 4):
        sys.exit(1)
    log(f"{len(calls)} at once")
    history += items + [run(*call) for call in calls] + [{"role": "user", "content": "Go on."}]
