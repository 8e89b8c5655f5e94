# The same workloads in two languages. Each program times its own work, so that start-up does not decide.
appId: languages
benchmark:
  suites:
    workloads: suites/workloads.json
  contenders:
    cpp:
      ours: true
      build: c++ -std=c++17 -O2 -pthread -o workloads workloads.cpp
      artifacts: [workloads]
      command: ./workloads ${input.workload} ${input.size} ${output}
      parse: fields
      version: c++ --version
    python:
      build: python3 -m py_compile workloads.py
      artifacts: [workloads.py]
      command: python3 workloads.py ${input.workload} ${input.size} ${output}
      parse: fields
      version: python3 --version
