#!/usr/bin/env node
// A contender for the suite @SUITE@. It reads one task on stdin and prints one result on stdout.
// Anything else that it has to say belongs on stderr.
import { json } from "node:stream/consumers";

// Replace this with the real work. The suite's assertions point into what it returns.
async function solve({ input }) {
  return { sum: input.a + input.b };
}

const task = await json(process.stdin);
// A result may also carry steps, tokens and costUsd.
const outcome = await solve(task.case).then(
  (output) => ({ status: "completed", output }),
  (error) => ({ status: "failed", error: String(error) }),
);
console.log(JSON.stringify({ schema: "ai.wisent.probierz.benchmark.result.v1", ...outcome }));
