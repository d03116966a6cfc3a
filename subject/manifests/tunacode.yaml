version: 1
name: tunacode
about: The tools of tunacode-cli, which the profile `hex` describes. Needs Python 3.11 to 3.13.
url: https://pypi.org/project/tunacode-cli/
tool_version: 0.2.3
install: python3 -m venv {{tools}}/tunacode && {{tools}}/tunacode/bin/pip install tunacode-cli==0.2.3
like: hex
transport: json-lines
command: ["{{tools}}/tunacode/bin/python", "{{adapters}}/tunacode_tools.py"]
