import { jobs, type Jobs } from "./jobs.js";

onmessage = ({ data: [name, input], ports: [reply] }: MessageEvent<[keyof Jobs, never]>): void => {
  try {
    reply?.postMessage({ result: jobs[name](input) });
  } catch (error) {
    reply?.postMessage({ problem: (error as Error).message });
  }
};
