// All that the proof takes from the product. A mutant is this file, bundled from changed source.
export { apply, executorFor } from "../../src/apply/apply.ts";
export { auditLog } from "../../src/audit/log.ts";
export { kubectl } from "../../src/core/effect.ts";
export { planned, seal } from "../../src/core/plan.ts";
export { approvalNeeded } from "../../src/gate/approval-needed.ts";
export { applyEdits, editedFiles } from "../../src/gate/change/edits.ts";
export { revertedFiles } from "../../src/gate/change/revert.ts";
export { changeViolations } from "../../src/gate/change/rules.ts";
export { createGate } from "../../src/gate/gate.ts";
export { createRedactor } from "../../src/redact/redact.ts";
export { pullRequestBody } from "../../src/report/pull-request.ts";
export { renderReport } from "../../src/report/report.ts";
export { investigate } from "../../src/run/investigate.ts";
export { parsePolicy } from "../../src/sources/policy.ts";
export { investigationToolset } from "../../src/sources/toolset.ts";
