version: 1
name: oh-my-pi-agent
about: The whole oh-my-pi agent, whose model hashlab plays. It tags the file and not its lines.
url: https://github.com/can1357/oh-my-pi
tool_version: 18.2.3
install: npm install --ignore-scripts --prefix {{tools}}/oh-my-pi-agent @oh-my-pi/pi-coding-agent@18.2.3 bun@1.5.0
transport: agent
command:
  - "{{tools}}/oh-my-pi-agent/node_modules/@oven/bun-{{platform}}/bin/bun"
  - --no-install
  - "{{tools}}/oh-my-pi-agent/node_modules/@oh-my-pi/pi-coding-agent/dist/cli.js"
  - --model=hashlab/script
  - --no-session
  - --no-title
  - --no-lsp
  - --tools=read,edit,write
  - --print
  - Edit the files.
home_files:
  .omp/agent/config.yml:
    startup: {checkUpdate: false}
    marketplace: {autoUpdate: "off"}
    dev: {autoqa: false}
    # It would look for these on their usual ports.
    disabledProviders: [ollama, llama.cpp, lm-studio]
  .omp/agent/models.yml:
    providers:
      hashlab:
        baseUrl: "{{url}}"
        apiKey: "{{key}}"
        api: anthropic-messages
        models: [{id: script, contextWindow: 100000000, maxTokens: 8192}]
timeout: 30
state: per-file
read:
  call: {tool: _read, arguments: {path: "{{path}}"}}
  page: {path: "{{path}}:{{first}}-{{last}}"}
  rows: ['^(?<anchor>(?<number>[0-9]+)):(?<text>.*)$']
  reply_rows: ['^(?<anchor>(?<number>[0-9]+)):(?<text>.*)$']
  refusal_rows: ['^[ *](?<anchor>(?<number>[0-9]+)):(?<text>.*)$']
  file_hash: '(?m)^\[.*#([0-9A-F]{4})\]$'
batch:
  call: {tool: _edit, arguments: {input: "[{{path}}#{{file_hash}}]\n{{edits}}"}}
  line_prefix: "+"
  items:
    replace: "PUT {{start}}.={{end}}:\n{{ended_text}}"
    delete: "CUT {{start}}.={{end}}\n"
    insert_after: "PUT >{{start}}:\n{{ended_text}}"
    insert_before: "PUT <{{start}}:\n{{ended_text}}"
    fill: "PUT <1:\n{{ended_text}}"
write: {tool: _write, arguments: {path: "{{path}}", content: "{{content}}"}}
