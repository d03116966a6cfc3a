"""Makes a saved comparison small enough to commit, by dropping its figures by size, rule, class and model.

usage: trim_scoreboard.py < out/scoreboard.json > docs/scoreboard.json
"""

import json
import sys


def is_kept(scope: str) -> bool:
    if scope.startswith(("mistakes/per-call", "mistakes/searches", "mistakes/assumed")):
        return True
    return "/" not in scope and not scope.startswith("rule:")


comparison = json.load(sys.stdin)
comparison["figures"] = [figure for figure in comparison["figures"] if is_kept(figure["scope"])]
print(json.dumps(comparison, separators=(",", ":")))
