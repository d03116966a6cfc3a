"""Drives `hashlab serve` inside real opencode and Codex, with the settings that the manual gives."""

import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

HASHLAB = sys.argv[1]
MANUAL = Path("docs/serve.md").read_text()
# Enough for each kind of edit, a write, a refusal and a paged read.
SHARD = "1/25"


def settings(heading: str) -> str:
    block = re.search(rf"^{heading}, in .*:\n\n```\w+\n((?s:.*?))```", MANUAL, re.MULTILINE)
    assert block, heading
    return block[1].replace("/path/to/project", "{{workspace}}")


def manifest(host: str, home_files: str, prefix: str) -> str:
    """The shipped manifest's way to start the host, whose `home_files` come last, and the calls of `serve`."""
    shipped = subprocess.check_output([HASHLAB, "show", host], text=True)
    tools = {"read": {"call": {"tool": prefix + "read_file"}}, "batch": {"call": {"tool": prefix + "edit_file"}}}
    keys = {"like": "hash-guarded", "dialect": None, "write": {"tool": prefix + "write_file"}, **tools}
    calls = "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items())
    return shipped[: shipped.index("timeout:")] + home_files + "timeout: 30\nstate: per-file\n" + calls


def verdicts(subject: str) -> dict[str, str]:
    env = os.environ | {"PATH": f"{Path(HASHLAB).parent}{os.pathsep}{os.environ['PATH']}"}
    command = [HASHLAB, "check", subject, "--jobs=1", "--format=json", f"--shard={SHARD}"]
    # A case that fails is named below.
    records = json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE).stdout)["records"]
    return {record["case"]: record["verdict"] for record in records if record["verdict"] != "unsupported"}


of_opencode = "  .config/opencode/config.json: |\n" + textwrap.indent(settings("opencode"), "    ")
of_codex = textwrap.indent(settings("Codex"), "    ")
expected = verdicts("hash-guarded")
for host, home_files, prefix in [("opencode", of_opencode, "hashlab_"), ("codex", of_codex, "mcp__hashlab.")]:
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        file.write(manifest(host, home_files, prefix))
        file.flush()
        found = verdicts(file.name)
    asked = found.keys() & expected.keys()
    differing = {case: (found[case], expected[case]) for case in asked if found[case] != expected[case]}
    assert not differing and len(asked) >= 0.8 * len(expected), (host, differing, len(asked), len(expected))
    print(f"In {host}, `serve` gets the verdicts of hash-guarded on {len(asked)} cases.")
