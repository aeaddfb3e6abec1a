import { inProcess } from "../rig/in-process.ts";
import { scenario } from "./harness.ts";
import { expectTrueReport, faultMatrix } from "./matrix.ts";

await faultMatrix(inProcess);

scenario("the upload fails", {}, async (world) => {
  const result = await world.runAction({ uploadError: new Error("Service Unavailable") });
  expectTrueReport(world, result, { service: "artifacts", kind: "5xx", lasting: true });
});
