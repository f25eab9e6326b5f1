import { whileBusy } from "./dom.js";
import type { Failure } from "./jobs/failure.js";
import type { Jobs } from "./worker.js";

/** The worker's bundle, which the build puts here so that the page stays one file. */
declare const WORKER_SOURCE: string;

const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));

type Reply<Result> = { result: Result } | { failure: Failure };

/** Runs a job in the worker. */
export function ask<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<ReturnType<Jobs[Name]>> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage([name, input], [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Reply<ReturnType<Jobs[Name]>>>): void => {
      port1.close();
      if ("result" in data) resolve(data.result);
      else reject(Object.assign(new Error(), data.failure));
    };
  });
}

/**
 * Makes a function that refreshes part of the page. Calls that come while one is under way fold into a single
 * later run, so the work follows the typing without piling up. A failure is shown in `problem`, in place of `output`.
 */
export function refresher(
  problem: HTMLElement,
  output: HTMLElement,
  work: () => Promise<void>,
  explain: (failure: Failure) => string = ({ message }): string => message,
): () => void {
  let running = false;
  let wanted = false;
  const run = async (): Promise<void> => {
    running = true;
    while (wanted) {
      wanted = false;
      const message = await work().then(
        () => "",
        (error: unknown) => explain(error as Failure),
      );
      problem.textContent = message;
      output.hidden = message !== "";
    }
    running = false;
  };
  return () => {
    wanted = true;
    if (!running) void whileBusy(output, run());
  };
}
