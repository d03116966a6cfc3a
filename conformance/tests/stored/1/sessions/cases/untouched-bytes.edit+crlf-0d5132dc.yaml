version: 1
cases:
- id: fuzz/untouched-bytes.edit+crlf-0d5132dc
  class: generated
  about: untouched-bytes/edit+crlf, shrunk from session/1-0.
  thorough: true
  file: "- item\né = \" \"\r\n    value_8 = 183;\r\n"
  steps:
  - edit:
    - replace: 3
      lines:
      - 'a | b: c # d'
