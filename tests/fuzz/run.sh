#!/usr/bin/env bash
# Usage: run.sh BUILD_DIR [SECONDS [READER...]]
# Each reader's corpus grows in BUILD_DIR/corpus, and an input that breaks it is saved in BUILD_DIR/finds.
set -euo pipefail
build=$1
seconds=${2:-120}
readers=("${@:3}")
((${#readers[@]})) || readers=(suite manifest result journal run import placeholders edits)

seeds() {
    case $1 in
    suite) ls resources/examples/*/suites/*.json tests/data/probierz/hash/[12]*.json ;;
    manifest) ls resources/examples/*/contend.yaml tests/data/probierz/harness/apps/demo/probierz.yaml ;;
    run) ls tests/data/probierz/harness/test-results/.benchmark/demo/*.json ;;
    import) ls tests/data/peer-exports/*.json ;;
    esac
    find tests/fuzz/seeds -path "*/$1/*"
}

# Each quoted word of the seeds and of the field tables, and what else has a meaning in JSON, YAML or a script.
dictionary() {
    { seeds "$1" && ls core/schema/*_fields.cpp; } | xargs grep -ohE '"[A-Za-z][A-Za-z0-9.]*"' | sort -u
    cat tests/fuzz/tokens.dict
}

status=0
for reader in "${readers[@]}"; do
    mkdir -p "$build/corpus/$reader" "$build/finds"
    seeds "$reader" | xargs cp --backup=numbered -t "$build/corpus/$reader"
    dictionary "$reader" >"$build/$reader.dict"
    log=$build/$reader.log
    CONTEND_READER=$reader "$build/bin/fuzz-readers" "$build/corpus/$reader" -max_total_time="$seconds" -timeout=20 \
        -dict="$build/$reader.dict" -artifact_prefix="$build/finds/$reader-" >"$log" 2>&1 || status=1
    echo "$reader: $(tail -n 1 "$log")"
done
exit $status
