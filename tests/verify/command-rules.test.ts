import { expect, test } from "vitest";
import { commandProblems } from "../../src/policy/command-rules.ts";
import { TOOL_NAMES } from "../../src/sources/toolset.ts";

function problems(line, more = {}, name = "fix") {
  const argv = Array.isArray(line) ? line : line.split(" ");
  const args = { unit: ["nginx.service", "ssh", "node", "dd-agent", "api-5dd7c"] };
  return commandProblems(name, { description: "", risk: "significant", argv, args, ...more }, TOOL_NAMES).join("; ");
}

test.each([
  "systemctl restart {unit}",
  "sudo systemctl restart {unit}",
  "/usr/bin/sudo -n -u node systemctl reload {unit}",
  "env -i LANG=C timeout 30s systemctl restart {unit}",
  "kubectl get pods -o jsonpath={.items}",
  "kubectl logs node -c app",
  "rake -f tasks.rb warm",
  "dropbox start",
])("%s keeps the rules", (line) => expect(problems(line)).toBe(""));

test.each([
  ["bash -c date", "runs bash"],
  ["/usr/bin/python3.12 fix.py", "runs python3.12"],
  ["PowerShell.exe fix", "runs powershell.exe"],
  ["sudo sh fix", "runs sh"],
  ["sudo -u app -- env A=1 nice -n 5 node fix.js", "runs node"],
  ["sudo -k bash fix", "runs bash"],
  ["sudo --role admin bash", "runs bash"],
  ["timeout -s KILL 5 perl fix", "runs perl"],
  ["flock /run/lock bash fix", "runs bash"],
  ["kubectl exec web -- sh -c date", "runs sh"],
  ["docker exec web bash -lc date", "runs bash"],
  ["sudo -i reboot", "asks sudo for a shell"],
  ["sudo -u app -s reboot", "asks sudo for a shell"],
  [["env", "-S", "fix now"], "asks env for a shell"],
  ["flock /run/lock -c reboot", "asks flock for a shell"],
  [["systemctl restart nginx"], "one literal program"],
  ["{unit} restart", "one literal program"],
  ["$TOOL restart", "one literal program"],
  ["sudo {unit}", "literal program behind sudo"],
  ["sudo", "literal program behind sudo"],
  ["systemctl restart {other}", "no list of values under args for {other}"],
  ["systemctl restart {constructor}", "no list of values"],
  ["/bin/rm -f /tmp/cache", '"rm"'],
  ["find /tmp -delete", '"delete"'],
  ["curl -XDELETE localhost/index", '"xdelete"'],
  ["aws ec2 terminate-instances", '"terminate"'],
  [["psql", "-c", "DROP TABLE orders"], '"drop"'],
  ["mongosh --eval db.dropDatabase()", '"drop"'],
  ["mkfs.ext4 /dev/sdb", '"mkfs"'],
  ["sudo dd of=/dev/sdb", '"dd"'],
])("%s is refused: %s", (line, why) => expect(problems(line)).toContain(why));

test("values, risks and names count too", () => {
  expect(problems("helm {verb} shop", { args: { verb: ["status", "uninstall"] } })).toContain("must be irreversible");
  expect(problems("helm {verb} shop", { args: { verb: [] } })).toContain("no list of values");
  expect(problems("flock /run/lock {tool}", { args: { tool: ["reboot"] } })).toContain("literal program behind flock");
  expect(problems("rm /tmp/cache", { risk: "irreversible" })).toBe("");
  expect(problems("uptime", { risk: "read_only" })).toContain("is read_only");
  expect(problems("uptime", {}, "read_file")).toContain("name of a built-in tool");
});
