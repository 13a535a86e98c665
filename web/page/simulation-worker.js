// A Web Worker of the simulator. The builder puts simulation/loop.py before this, translated.
// Its first message is a program. Each later one is a list of batches, which it answers with their sums.

onmessage = ({ data: [game, lookups, seed] }) => {
  const tables = lookups.map((table) => Int32Array.from(table));
  const space = Array.from({ length: WORKSPACES }, () => new Int32Array(ROOM));
  onmessage = ({ data: batches }) => {
    const sums = new Float64Array(SUMS);
    for (const batch of batches) play(game, tables, space, sums, ...seed, ...batch);
    postMessage(sums);
  };
};
