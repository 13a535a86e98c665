// Runs of the simulator, in Web Workers. Their code is in the page, so they start offline and from a file too.

const MOST_WORKERS = 4;
const BATCHES_A_STINT = 10;
const runs = new Map();
let workerAddress;

class Run {
  sums = [];
  failed = false;
  #workers = [];
  #resting = [];
  #nextBatch = 0;
  #askedAt = performance.now();

  constructor(program, pace) {
    this.pace = pace;
    // One core is left to the page. Every worker warms up on a short batch, and the first brings figures at once.
    const count = Math.max(1, Math.min((navigator.hardwareConcurrency || 2) - 1, MOST_WORKERS));
    try {
      workerAddress ??= URL.createObjectURL(new Blob([site.simulationWorker], { type: "text/javascript" }));
      while (this.#workers.length < count) this.#addWorker(program);
    } catch {
      this.failed = true; // the page's host forbids workers
    }
  }

  #addWorker(program) {
    const worker = new Worker(workerAddress);
    this.#workers.push(worker);
    worker.onerror = (event) => {
      event.preventDefault(); // or it would be taken for a crash of the game
      this.failed = true;
    };
    worker.onmessage = ({ data }) => {
      this.sums = Array.from(data, (sum, place) => sum + (this.sums[place] ?? 0));
      if (performance.now() > this.#askedAt + this.pace.pauseMs) this.#resting.push(worker);
      else this.#assign(worker);
    };
    worker.postMessage(program);
    worker.postMessage([[this.#nextBatch++, this.pace.firstRounds]]);
  }

  #assign(worker) {
    worker.postMessage(Array.from({ length: BATCHES_A_STINT }, () => [this.#nextBatch++, this.pace.batchRounds]));
  }

  report() {
    this.#askedAt = performance.now();
    for (const worker of this.#resting.splice(0)) this.#assign(worker);
    return [this.sums, this.failed];
  }

  stop() {
    for (const worker of this.#workers) worker.terminate();
  }
}

const simulationFunctions = {
  startRun: (id, program, pace) => void runs.set(id, new Run(program, pace)),
  reportRun: (id) => runs.get(id).report(),
  stopRun(id) {
    runs.get(id).stop();
    runs.delete(id);
  },
};
