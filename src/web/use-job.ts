import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { plainMessage } from "../base/errors.ts";

export interface Job {
  readonly busy: boolean;
  readonly error?: string;
  /** Cancels the work before it. */
  start(work: (signal: AbortSignal) => Promise<void>): void;
  cancel(): void;
}

/** How many jobs someone is waiting for in this tab. */
export const busyJobs = signal(0);

function countJob(change: 1 | -1): void {
  busyJobs.value = busyJobs.peek() + change;
}

/** One piece of slow work at a time, which ends when its page does. */
export function useJob(): Job {
  const controller = useRef<AbortController | undefined>(undefined);
  const [status, setStatus] = useState<{ busy: boolean; error?: string }>({ busy: false });
  useEffect(() => () => controller.current?.abort(), []);
  return {
    ...status,
    start(work) {
      controller.current?.abort();
      controller.current = new AbortController();
      const { signal } = controller.current;
      setStatus({ busy: true });
      countJob(1);
      work(signal)
        .finally(() => countJob(-1))
        .then(
          () => signal.aborted || setStatus({ busy: false }),
          (error: unknown) => signal.aborted || setStatus({ busy: false, error: plainMessage(error) }),
        );
    },
    cancel() {
      controller.current?.abort();
      setStatus({ busy: false });
    },
  };
}
