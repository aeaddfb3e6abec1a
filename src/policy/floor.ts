import { TOOL_NAMES } from "../core/tool-names.ts";
import type { CommandSpec } from "./schema.ts";

export const PLACEHOLDER = /\{([A-Za-z][\w-]*)\}/g;

/** Programs that run whatever text they are given. A version or `.exe` may follow the name. */
const INTERPRETER =
  /^(?:(?:a|ba|rba|da|z|k|mk|c|tc|fi)?sh|busybox|toybox|pwsh|powershell|cmd|nu|python|pypy|perl|ruby|irb|node|nodejs|npx|deno|bun|php|lua|luajit|tclsh|expect|[gmn]?awk|rscript|osascript|groovy|jshell|eval|xargs|su|ssh|watch|script)[\d.]*(?:\.exe)?$/;

/** Programs that run another one, named somewhere among their arguments. */
const WRAPPER =
  /^(?:sudo|doas|pkexec|runuser|env|nice|ionice|nohup|setsid|stdbuf|timeout|time|chroot|nsenter|unshare|flock|taskset|chrt|command|exec|systemd-run)$/;

const DESTRUCTIVE =
  /^(?:delete\w*|del|destroy\w*|rm|rmi|rmdir|rb|remove\w*|drop|dropdb|dropuser|purge\w*|prune|truncate|wipe\w*|erase|shred|unlink|uninstall|terminate\w*|mkfs|dd|flushall|flushdb|obliterate|nuke|expunge|(?:user|group)del|(?:lv|vg|pv|auto)remove)$/;

/**
 * Why a command from the policy file may not run at any rung; empty if it may.
 * This catches slips. It cannot judge what an unknown program does.
 */
export function floorProblems(name: string, { risk, argv, args }: CommandSpec): string[] {
  const problems: string[] = [];
  const values = Object.values(args).flat();
  if (TOOL_NAMES.some((builtIn) => builtIn === name)) problems.push("has the name of a built-in tool");
  if (risk === "read_only") problems.push("is read_only, which no command may be");
  problems.push(...programProblems(argv, values));

  for (const placeholder of new Set(argv.flatMap(placeholdersIn))) {
    if (!Object.hasOwn(args, placeholder) || args[placeholder]?.length === 0) {
      problems.push(`has no list of values under args for {${placeholder}}`);
    }
  }
  const destructive = [...argv, ...values].flatMap(wordsOf).find((word) => DESTRUCTIVE.test(word));
  if (destructive && risk !== "irreversible") {
    problems.push(`has the destructive word "${destructive}", so its risk must be irreversible`);
  }
  return problems;
}

export function placeholdersIn(argument: string): string[] {
  return [...argument.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

function programProblems(argv: string[], values: string[]): string[] {
  const [program = "", ...rest] = argv;
  if (!/^[^\s{}$`]+$/.test(program)) return ["must start with one literal program"];
  const wrapped = WRAPPER.test(baseName(program));
  // A wrapper's flags may take values, so behind one any word could be the program.
  const candidates = wrapped ? [...rest, ...values].flatMap((word) => word.split(/[\s=]+/)) : [program];
  const interpreter = candidates.map(baseName).find((word) => INTERPRETER.test(word));
  if (interpreter) return [`runs ${interpreter}, a shell or interpreter`];
  if (!wrapped) return [];

  const position = wrappedProgramAt(argv);
  if (argv.slice(0, position).some((word) => /^(-[A-Za-z]*[isS]|--(shell|login|split-string)\b)/.test(word))) {
    return [`asks ${baseName(program)} for a shell`];
  }
  const literal = position < argv.length && argv.slice(0, position + 1).flatMap(placeholdersIn).length === 0;
  return literal ? [] : [`must name a literal program behind ${baseName(program)}`];
}

/** Skips wrappers, their flags and those flags' values, assignments and durations. */
function wrappedProgramAt(argv: string[]): number {
  const takesValue = /^(-[A-Za-z]*[ugCDhpRTUk]|--(user|group|chdir|unset|signal))$/;
  const position = argv.findIndex(
    (word, i) => !(WRAPPER.test(baseName(word)) || /^-|=|^\d/.test(word) || takesValue.test(argv[i - 1] ?? "")),
  );
  return position < 0 ? argv.length : position;
}

function baseName(program: string): string {
  return program.slice(program.lastIndexOf("/") + 1).toLowerCase();
}

function wordsOf(text: string): string[] {
  return text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);
}
