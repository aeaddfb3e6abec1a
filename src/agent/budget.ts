import type { Call } from "../core/evidence.ts";
import { signalAfter } from "../core/timeouts.ts";
import type { Policy } from "../policy/schema.ts";
import { totalTokens, type Usage } from "./model.ts";

/** The four limits, counted here and not by the model's API. Each `why…` names the limit, or is null. */
export interface Budget {
  /** Fires when only the time for the last turn is left. */
  working: AbortSignal;
  /** Fires when no time is left. */
  final: AbortSignal;
  spendTurn(usage: Usage, calls: Call[]): void;
  /** Counts one tool call, or says why there is none to spend. */
  spendCall(): string | undefined;
  whyLastTurn(): string | null;
  whyNoTurn(): string | null;
}

const SHARE_KEPT_FOR_FINDINGS = 0.2;
const MAX_REPEATED_TURNS = 3;

export function startBudget(limits: Policy["limits"], milliseconds: number, cancelled: AbortSignal): Budget {
  const named = (key: keyof Policy["limits"]): string => `the run reached limits.${key} (${limits[key]})`;
  const final = signalAfter(milliseconds, cancelled);
  const working = signalAfter(milliseconds * (1 - SHARE_KEPT_FOR_FINDINGS), cancelled);
  const seen = new Set<string>();
  const spent = { turns: 0, calls: 0, tokens: 0, latest: 0, repeats: 0 };

  return {
    working,
    final,
    spendTurn(usage, calls) {
      spent.turns++;
      spent.latest = totalTokens(usage);
      spent.tokens += spent.latest;
      const before = seen.size;
      for (const call of calls) seen.add(identityOf(call));
      spent.repeats = calls.length > 0 && seen.size === before ? spent.repeats + 1 : 0;
    },
    spendCall: () => (++spent.calls > limits["tool-calls"] ? named("tool-calls") : undefined),
    whyLastTurn() {
      if (spent.turns + 1 >= limits.turns) return named("turns");
      if (spent.calls >= limits["tool-calls"]) return named("tool-calls");
      // Each turn sends the whole history again, so two more cost at least twice the latest.
      if (spent.tokens + 2.5 * spent.latest >= limits.tokens) return named("tokens");
      if (working.aborted) return named("minutes");
      return spent.repeats >= MAX_REPEATED_TURNS ? "the model kept repeating the same calls" : null;
    },
    whyNoTurn() {
      if (spent.tokens >= limits.tokens) return named("tokens");
      return final.aborted ? named("minutes") : null;
    },
  };
}

function identityOf({ name, input }: Call): string {
  try {
    return JSON.stringify([name, input]);
  } catch {
    // Nested too deeply to write down. The gate refuses it.
    return name;
  }
}
