# Three compressors at their default levels. A sample passes only if its output unpacks to the file again.
appId: compress
benchmark:
  suites:
    files: suites/files.json
  contenders:
    zstd:
      ours: true
      command: zstd -q -c ${input.file}
      verify: {shell: "zstd -dc < ${stdout} | cmp - ${input.file}"}
      version: zstd --version
    gzip:
      command: gzip -n -c ${input.file}
      verify: {shell: "gzip -dc < ${stdout} | cmp - ${input.file}"}
      version: gzip --version
    xz:
      command: xz -c ${input.file}
      verify: {shell: "xz -dc < ${stdout} | cmp - ${input.file}"}
      version: xz --version
