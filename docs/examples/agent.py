"""A very small coding agent, for the tutorial. It finds its model as OpenAI's own library does."""

import json
import os
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any


def read(path: str) -> str:
    """Show a file."""
    return Path(path).read_text(encoding="utf-8")


def edit(path: str, old_text: str, new_text: str) -> str:
    """Replace a text that occurs once in a file."""
    text = read(path)
    if text.count(old_text) != 1:
        raise ValueError("The old text must occur exactly once.")
    Path(path).write_text(text.replace(old_text, new_text), encoding="utf-8")
    return "Edited."


TOOLS: dict[str, Callable[..., str]] = {"read": read, "edit": edit}


def describe(name: str) -> dict[str, Any]:
    keys = [key for key in TOOLS[name].__annotations__ if key != "return"]
    schema = {"type": "object", "properties": {key: {"type": "string"} for key in keys}, "required": keys}
    return {"type": "function", "function": {"name": name, "description": TOOLS[name].__doc__, "parameters": schema}}


def ask_the_model(messages: list[Any]) -> Any:
    request = urllib.request.Request(
        os.environ["OPENAI_BASE_URL"] + "/chat/completions",
        json.dumps({"model": "any", "messages": messages, "tools": [describe(name) for name in TOOLS]}).encode(),
        {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"], "Content-Type": "application/json"},
    )
    with urllib.request.urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]


def run(call: Any) -> str:
    try:
        return TOOLS[call["name"]](**json.loads(call["arguments"]))
    except (KeyError, OSError, TypeError, ValueError) as error:
        return f"Error: {error}"


def main() -> None:
    messages: list[Any] = [{"role": "user", "content": "Edit the files."}]
    while (reply := ask_the_model(messages)).get("tool_calls"):
        messages.append(reply)
        for call in reply["tool_calls"]:
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": run(call["function"])})


main()
