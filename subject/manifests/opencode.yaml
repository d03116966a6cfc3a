version: 1
name: opencode
about: The whole opencode agent, whose model hashlab plays. Its install command also serves --opencode.
url: https://github.com/anomalyco/opencode
tool_version: 1.19.5
install: npm install --ignore-scripts --prefix {{tools}}/opencode opencode-ai@1.19.5 @opencode-ai/plugin@1.18.4 bun@1.5.0
transport: agent
command: ["{{tools}}/opencode/node_modules/opencode-{{platform}}/bin/opencode", run, --title, hashlab, Edit the files.]
env:
  OPENCODE_DISABLE_AUTOUPDATE: "1"
  OPENCODE_DISABLE_MODELS_FETCH: "1"
  OPENCODE_DISABLE_LSP_DOWNLOAD: "1"
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1"
  OPENCODE_DISABLE_CLAUDE_CODE: "1"
  OPENCODE_DISABLE_EXTERNAL_SKILLS: "1"
  npm_config_offline: "true"
  # These save time: it keeps its sessions in memory, and Bun optimises and collects less eagerly.
  OPENCODE_DB: ":memory:"
  BUN_JSC_useDFGJIT: "0"
  BUN_JSC_numberOfGCMarkers: "1"
home_files:
  .config/opencode/opencode.json:
    # The model's name chooses the tools: a GPT would get apply_patch in place of edit and write.
    model: hashlab/script
    autoupdate: false
    share: disabled
    snapshot: false
    enabled_providers: [hashlab]
    permission: {edit: allow, doom_loop: allow, bash: deny, webfetch: deny, external_directory: deny}
    provider:
      hashlab:
        npm: "@ai-sdk/anthropic"
        options: {baseURL: "{{url}}/v1", apiKey: "{{key}}"}
        models: {script: {limit: {context: 100000000, output: 8192}}}
timeout: 30
state: per-file
paths: absolute
read:
  call: {tool: read, arguments: {filePath: "{{path}}"}}
  page: {offset: "{{first}}", limit: "{{count}}"}
edit:
  search: {tool: edit, arguments: {filePath: "{{path}}", oldString: "{{old_text}}", newString: "{{text}}"}}
write: {tool: write, arguments: {filePath: "{{path}}", content: "{{content}}"}}
