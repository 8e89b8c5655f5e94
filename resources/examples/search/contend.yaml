# Two search tools on one git corpus. The first run pins its commit in contend.lock, and each tool gets its own clone.
appId: search
benchmark:
  suites:
    patterns: suites/patterns.json
  corpora:
    logs:
      url: corpus
      license: CC0-1.0
  contenders:
    ripgrep:
      ours: true
      command: rg --no-config --count --include-zero -e ${input.pattern} ${corpus.logs}/web.log
      exitCodes: [0, 1] # 1 means no match
      extract:
        count: '^\s*(\d+)'
      version: rg --version
    grep:
      command: grep -E -c -e ${input.pattern} ${corpus.logs}/web.log
      exitCodes: [0, 1]
      extract:
        count: '^\s*(\d+)'
      version: grep --version
