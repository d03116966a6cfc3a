version: 1
name: qwen-code
about: The whole Qwen Code agent, whose model hashlab plays. Needs Node 22.
url: https://github.com/QwenLM/qwen-code
tool_version: 0.24.4
install: npm install --ignore-scripts --prefix {{tools}}/qwen-code @qwen-code/qwen-code@0.24.4
transport: agent
command: [node, "{{tools}}/qwen-code/node_modules/@qwen-code/qwen-code/cli.js",
  --approval-mode, auto-edit, --prompt, Edit the files.]
env: {ANTHROPIC_MODEL: script, QWEN_USAGE_STATISTICS_ENABLED: "0", QWEN_CODE_NO_RELAUNCH: "1"}
home_files:
  .qwen/settings.json:
    general: {enableAutoUpdate: false}
    privacy: {usageStatisticsEnabled: false}
    telemetry: {enabled: false}
    memory: {enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false}
    security: {auth: {selectedType: anthropic}}
    model: {maxToolCallsPerTurn: 0, generationConfig: {contextWindowSize: 100000000}}
timeout: 30
state: per-file
paths: absolute
read:
  call: {tool: read_file, arguments: {file_path: "{{path}}"}}
  page: {offset: "{{skip}}", limit: "{{count}}"}
edit:
  search: {tool: edit, arguments: {file_path: "{{path}}", old_string: "{{old_text}}", new_string: "{{text}}"}}
write: {tool: write_file, arguments: {file_path: "{{path}}", content: "{{content}}"}}
