import { useEffect, useRef, useState } from "preact/hooks";
import { plainMessage } from "../base/errors.ts";

export interface Job {
  readonly busy: boolean;
  readonly error?: string;
  /** Cancels the work before it. */
  start(work: (signal: AbortSignal) => Promise<void>): void;
  cancel(): void;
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
      work(signal).then(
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
