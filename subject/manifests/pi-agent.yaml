version: 1
name: pi-agent
about: The whole pi coding agent, whose model hashlab plays. Needs Node 22.19.
url: https://github.com/earendil-works/pi
tool_version: 1.11.0
install: npm install --ignore-scripts --prefix {{tools}}/pi @earendil-works/pi-coding-agent@1.11.0
transport: agent
command: [node, "{{tools}}/pi/node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js",
  --provider, hashlab, --model, script, --no-session, --print, Edit the files.]
env: {PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1", PI_TELEMETRY: "0"}
home_files:
  .pi/agent/settings.json: {enableInstallTelemetry: false, enableAnalytics: false}
  .pi/agent/models.json:
    providers:
      hashlab:
        baseUrl: "{{url}}"
        apiKey: "{{key}}"
        api: anthropic-messages
        models: [{id: script, contextWindow: 100000000, maxTokens: 8192}]
timeout: 30
state: per-file
read:
  call: {tool: read, arguments: {path: "{{path}}"}}
  page: {offset: "{{first}}", limit: "{{count}}"}
batch:
  call: {tool: edit, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  items:
    search: {oldText: "{{old_text}}", newText: "{{text}}"}
write: {tool: write, arguments: {path: "{{path}}", content: "{{content}}"}}
