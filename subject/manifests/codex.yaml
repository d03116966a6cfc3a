version: 1
name: codex
about: The whole Codex agent, whose model hashlab plays. It reads with cat, and edits with apply_patch.
url: https://github.com/openai/codex
tool_version: 0.177.3
install: npm install --ignore-scripts --prefix {{tools}}/codex @openai/codex@0.177.3
transport: agent
command: [node, "{{tools}}/codex/node_modules/@openai/codex/bin/codex.js",
  exec, --skip-git-repo-check, --ephemeral, Edit the files.]
home_files:
  .codex/config.toml: |
    # The model's name chooses the tools: one that Codex does not know gets no apply_patch.
    model = "gpt-5.5"
    model_provider = "hashlab"
    approval_policy = "never"
    sandbox_mode = "workspace-write"
    check_for_update_on_startup = false
    web_search = "disabled"
    analytics.enabled = false
    feedback.enabled = false
    otel.metrics_exporter = "none"

    [features]
    plugins = false
    apps = false
    remote_plugin = false
    daemon_auto_start = false
    daemon_updates = false
    shell_snapshot = false

    [model_providers.hashlab]
    name = "hashlab"
    base_url = "{{url}}/v1"
    env_key = "OPENAI_API_KEY"
    wire_api = "responses"
timeout: 30
state: per-file
read:
  # Codex has no other way to read. A path in a shell command must be {{quoted_path}}.
  call: {tool: exec_command, arguments: {cmd: "cat -- {{quoted_path}}", login: false}}
batch:
  call: {tool: apply_patch, arguments: "*** Begin Patch\n*** Update File: {{path}}\n{{edits}}*** End Patch\n"}
  items:
    search: "@@\n{{hunk}}"
refusal:
  text: '\A(?:apply_patch verification failed|patch rejected|Exit code: [1-9]|(?:.*\n){1,3}Process exited with code [1-9])'
