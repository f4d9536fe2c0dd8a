/** How many cases a heavy property test or fuzzer tries. EFFORT=10 tries ten times as many. */
export const runs = (usual) => Math.ceil(usual * Number(process.env.EFFORT || 1));
