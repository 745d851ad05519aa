interface Heap {
  readonly used_heap_size: number;
  readonly heap_size_limit: number;
}

type Host = { readonly process?: { getBuiltinModule?(name: "v8"): { getHeapStatistics(): Heap } } };

/** The share of the heap that is in use, garbage included. Node tells it from 20.16 on; elsewhere it reads as 0. */
function heapShare(): number {
  const heap = (globalThis as Host).process?.getBuiltinModule?.("v8").getHeapStatistics();
  return heap ? heap.used_heap_size / heap.heap_size_limit : 0;
}

/** V8 aborts well below its stated limit, which counts room that only new objects can use. */
const FULL = 0.6;
/** Before a job has grown by this much, a full heap may be the garbage of the job before. */
const OWN_GROWTH = 0.25;
const MILLISECONDS_BETWEEN_LOOKS = 5;

/** Watches the heap for one job, since running out of it cannot be caught. */
export class HeapWatch {
  private lookAt = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
  private lowest = 1;
  private full = false;

  isFull(now: number): boolean {
    if (this.full || now < this.lookAt) return this.full;
    this.lookAt = now + MILLISECONDS_BETWEEN_LOOKS;
    const share = heapShare();
    this.lowest = Math.min(this.lowest, share);
    this.full = share > FULL && share > this.lowest + OWN_GROWTH;
    return this.full;
  }
}
