#!/usr/bin/env node
// A contender for the suite @SUITE@. It reads one task on stdin and prints one result on stdout.
// Anything else that it has to say belongs on stderr.
import { json } from "node:stream/consumers";

// Replace this with the real work. Assertions on what it returns: @POINTERS@.
async function solve({ input }) {
  if (typeof input?.a === "number" && typeof input?.b === "number") {
    return { sum: input.a + input.b };
  }
  throw new Error(`no answer yet: put the real work into solve() in ${process.argv[1]}`);
}

const task = await json(process.stdin);
// A result may also carry steps, tokens and costUsd.
const outcome = await solve(task.case).then(
  (output) => ({ status: "completed", output }),
  (error) => ({ status: "failed", error: String(error) }),
);
console.log(JSON.stringify({ schema: "ai.wisent.probierz.benchmark.result.v1", ...outcome }));
