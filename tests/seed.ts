import fc from "fast-check";

// Every run tries the same cases, so a commit passes or fails for good. SEED=2 npm test tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
