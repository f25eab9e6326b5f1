import { jobs, type Jobs } from "./jobs.js";

onmessage = ({ data: [name, input], ports: [reply] }: MessageEvent<[keyof Jobs, unknown]>): void => {
  try {
    // `ask` has checked that the input fits the job.
    reply?.postMessage({ result: (jobs as Record<keyof Jobs, (input: unknown) => unknown>)[name](input) });
  } catch (error) {
    reply?.postMessage({ problem: (error as Error).message });
  }
};
