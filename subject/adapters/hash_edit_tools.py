"""Serves the library hash-edit over hashlab's JSON-lines protocol. Its results are dicts, and are sent as JSON."""

import json
import sys
from typing import Any

from hash_edit import HashEditError, HashEditHarness


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request.get("reset"):
        return {}
    method = getattr(HashEditHarness("."), request["tool"])
    try:
        return {"text": json.dumps(method(**request["arguments"]), ensure_ascii=False)}
    # A host reports any exception as a failed call, and a malformed one raises the last four.
    except (HashEditError, OSError, AttributeError, LookupError, TypeError, ValueError) as error:
        return {"text": f"{type(error).__name__}: {error}", "refused": True}


for line in sys.stdin.buffer:
    print(json.dumps(answer(json.loads(line))), flush=True)
