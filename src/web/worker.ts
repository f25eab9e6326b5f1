import { jobs, type Jobs } from "./jobs.js";

onmessage = ({ data: [name, input], ports: [reply] }: MessageEvent<[keyof Jobs, unknown]>): void => {
  try {
    // `ask` has checked that the input fits the job.
    const job = jobs[name] as (input: unknown) => unknown;
    reply?.postMessage({ result: job(input) });
  } catch (error) {
    reply?.postMessage({ problem: (error as Error).message });
  }
};
