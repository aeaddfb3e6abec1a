import { Worker } from "node:worker_threads";
import type { Answer, Results, Task } from "./reader-thread.ts";

/** Hands a task to `reader-thread.ts`, which performs them in the order given. */
export type Reader = <T extends Task>(task: T) => Promise<Results[T["kind"]]>;

export function startReader(entry: URL): Reader {
  // It gets no environment, and nothing that it prints reaches the runner.
  const thread = new Worker(entry, { env: {}, stdout: true, stderr: true });
  const waiting: ((answer: Answer) => void)[] = [];
  thread.on("message", (answer: Answer) => waiting.shift()?.(answer));
  const died = new Promise<Answer>((resolve) => {
    thread.on("error", ({ message }) => resolve({ error: message }));
    thread.on("exit", () => resolve({ error: "the thread that reads the runbooks has ended" }));
  });

  return <T extends Task>(task: T) => {
    thread.postMessage(task);
    const result = Promise.race([new Promise<Answer>((resolve) => waiting.push(resolve)), died]).then((answer) => {
      if ("error" in answer) throw new Error(answer.error);
      return answer.result as Results[T["kind"]];
    });
    // A task is given ahead of need, so it may fail before anyone awaits it.
    result.catch(() => {});
    return result;
  };
}
