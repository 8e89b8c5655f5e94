appId: "@APP@"
benchmark:
  suites:
    starter: suites/starter.json
  contenders:
    # A program reads a task on stdin and prints a result. Any other program is declared by its command line:
    #   gzip:
    #     command: gzip -c ${input.file}
    mine:
      ours: true
      program: contenders/mine.sh
      env: [PATH]
    rival:
      program: contenders/rival.sh
      env: [PATH]
