// Classifies the English clause around a time. Trouble outranks background wherever it stands in the clause, unless the
// clause denies it or its main verb reports health or a change.
import { HEDGE } from "./time.ts";

/** "unstated" is a "since" clause with no sign of either. */
export type Topic = "trouble" | "background" | "unstated";

const anyOf = (...patterns: string[]): RegExp => new RegExp(`(?<![\\w-])(?:${patterns.join("|")})(?![\\w-])`, "i");

const ENDING = "(?:e?s|e?d|e|ing|ures?|ations?|ions?|ly|ness)?";
const FAULT =
  "(?:fail|error|crash|alert|alarm|outage|incident|impact|degrad|break|slow|slowdown|spik|hang|stall|freez|refus|reject|" +
  `drop|dropp|complain|complaint|problem|issue|bug|symptom|exception|panic|leak|lag|lagg|delay|flapp|throttl|evict|` +
  `corrupt|exhaust|overload|saturat|regress|disrupt|deadlock|backlog)${ENDING}|(?:crashloop|oom)\\w*|broken?|down(?:time)?|` +
  "time[ds]? ?outs?|timing out|un(?:available|reachable|healthy|responsive|stable|usable)|offline|stuck|frozen|hung|dead|" +
  "denied|blocked|expired|missing|lost|wrong|invalid|blank|empty|stale|(?:is|are|been|disks?) full|trouble|" +
  "[45](?:xxs?|\\d\\d['’]?s)|40[1-9]|429|50[1-4]|(?:http|status|code|return\\w*) [45]\\d\\d";
const NEGATION =
  "not|no|never|none|nothing|nobody|neither|cannot|unable|\\w+n['’]t|(?:ca|wo|do|does|is)nt|" +
  "barely|hardly|few|zero|half|0/\\d+|only (?:\\d+|one|two|some)";
const ONSET =
  `(?:fir|trigger|report|notic|detect)${ENDING}|paged|onset|first ?(?:seen|event|occur\\w+)|stopped \\w+ing|` +
  "(?:started|began) (?:to \\w+|\\w+ing)|(?:it|this|that|they)(?: all)? (?:start(?:ed|s)?|beg[ai]ns?)|" +
  "^\\W*(?:started|began|starting|beginning|active|opened)";
const MEASURE = "cpu|memory|usage|load|rates?|times?|depth|count|traffic|p\\d\\d";
const EXCESS = `out of \\w+|too \\w+|elevated|high (?:${MEASURE})|latenc(?:y|ies)|restarts`;
/** Before one of these, a trouble word is part of a tool's name: "alert rule", "error tracking". */
const TOOLING = "rules?|tracking|tracker|bot|policy|service|channel";
const TROUBLE = anyOf(`(?:${FAULT}|${ONSET})(?! (?:${TOOLING})\\b)`, NEGATION, EXCESS);

const BE = "(?:is|are|was|were|been|\\w+['’](?:s|re))(?: (?:now|all|\\w+ly))?";
const CHANGED =
  "(?:deploy|releas|upgrad|updat|migrat|merg|install|creat|enabl|configur|schedul|renew|rotat|restart|revert)ed|" +
  "rolled (?:out|back)";
const SET_UP = "enabled|configured|installed|set up|in place";
const ENDED = "resolved|recovered|restored|fixed|ended|cleared|back to normal";
const HEALTHY = "stable|fine|healthy|normal|ok|green|unchanged|valid|\\w+-free";
const CLAUSE_TAIL = "(?: (?:again|now|ever|at|on|about|around))*\\W*$";

const MAINTAINED =
  "touched|modified|rotated|rebooted|(?:re)?deploy(?:s|ed|ments?)|releases?|upgrade[ds]?|restart(?:s|ed)";
/** "No errors", "has not crashed", "nothing changed", "we have not touched it". */
const DENIAL = new RegExp(
  anyOf(
    "(?:(?:no|zero|without)(?: \\w+)??|(?:not|never|nothing|no one|nobody|\\w+n['’]t)(?: (?:has|have|had|was|seen|been|an?|any|single))*)" +
      `(?: (?:or )?(?:${FAULT}|chang${ENDING}|${MAINTAINED}))+` +
      "(?: it| (?:\\w+ ){0,2}(?:made|seen|logged|reported|observed))?(?= (?:in|on|at|to|from|of|for)\\b|\\W*$)",
    "(?:we|I)(?: have not|['’]ve not| haven['’]t) (?!received|processed)\\w+ed(?! to\\b)",
  ).source,
  "gi",
);
/** The main verb reports health or a change, so a trouble word is only its subject or object: "the error rate is fine". */
const ALL_CLEAR = anyOf(
  `(?<!(?:${NEGATION})\\b.*)(?:${BE} (?:${HEALTHY}|${SET_UP})|(?:was|were|been) (?:${CHANGED})|${ENDED})${CLAUSE_TAIL}`,
  `(?:${FAULT}) (?:${BE}|have) (?:gone|stopped)${CLAUSE_TAIL}`,
  `^\\W*(?:we|I)(?: have)? (?:${CHANGED})`,
);

const VERSION = "v?\\d+(?:\\.[\\dx]+)*(?= (?:in|on|with)\\b|[^\\w%]*$)";
/** Matches what the clause asserts, not single words: "is running" is a steady state, and "running twice" is not. */
const STEADY = anyOf(
  `(?:${HEALTHY}|(?<!\\b(?:is|are) )(?:${CHANGED})|running|working|live|${BE} in (?:use|production)|(?<!(?:${MEASURE}) .*)${BE} up)` +
    `(?: (?:well|smoothly|normally|(?:in|on|to) (?:production|prod|staging)))?${CLAUSE_TAIL}`,
  `(?:(?:^\\W*(?:the )?(?:\\w+ )?|${BE} )on|runs?|running|us(?:es?|ed|ing)|version|${CHANGED}) (?:(?!at )[a-z]\\S* ){0,2}${VERSION}`,
  "^\\W*(?:\\w+ )?v\\d[\\d.]*\\W*$",
  "^\\W*(?:we|I)(?:['’]\\w+| have| are| am| been)* (?:on|run|running|us(?:e|ed|ing)|had) (?:this )?\\S+$",
  `(?:^\\W*|${BE} (?:an? )?)(?:customer|member|user|subscriber)${CLAUSE_TAIL}`,
  `(?:maintenance(?: window)?|^\\W*(?:(?:here|the|see|are|is|attached) )*(?:logs?|graphs?|screenshots?))${CLAUSE_TAIL}`,
);

/** The time dates an attachment: "the error log from 02:02". */
const ATTACHMENT = /(?<!\b(?:no|in|on)(?: \w+){0,2} )\b(?:logs?|graphs?|screenshots?) from ?$/i;
/** The end of the incident, a later moment in it, or another incident. */
const OTHER_TIME = anyOf(
  ENDED,
  "updated|until|latest|previous(?:ly)?|similar|last (?!night|week)\\w+|still \\w+ (?:at|as)",
);
const SINCE = /\b(?:since|seit|depuis|desde)\b(?=(?: \S+){0,5} ?$)/i;
const FROM = /\b(?:from|starting|beginning)\b(?=(?: \S+){0,3} ?$)/i;
/** "Began" marks an onset as "since" does, unless planned work is what began. */
const BEGAN = /(?<!\b(?:backup|job|run|deploy\w*|release|rollout|upgrade|migration|maintenance|window) )\bbegan\b/i;
/** A time without one of these before it is taken for a log line's timestamp. */
const LEAD_IN = new RegExp(
  `(?:\\b(?:at|on|of|after|before|between|since|from|starting|beginning|began|started|opened|seit|depuis|desde)|${HEDGE}) ?$`,
  "i",
);
/** In "the cluster that crashed has been on 1.29", "that crashed" is not what the time dates. */
const RELATIVE_CLAUSE = /(?<=\w )(?:that|which|who) (?:\w+ed|broke)\b.*? (?=(?:is|are|was|were|has|have) )/i;
const SUBORDINATE_CLAUSE = /(?<=\w) (?:that|which|who|where|when|while|if|after|once) .*/i;

/** `lead` is the part of the clause before the time, and `rest` the part after it. */
export function topicOf(lead: string, rest: string): Topic {
  if (!LEAD_IN.test(lead) || ATTACHMENT.test(lead)) return "background";
  const since = SINCE.exec(lead);
  const opener = since ?? FROM.exec(lead);
  // In "errors since the deploy at 02:02", the deploy is not the topic.
  const subject = lead.slice(0, opener?.index).trim();
  // "Since" runs up to the present, so "errors on the latest release since" is about this incident.
  const isOtherTime = (clause: string): boolean => !since && OTHER_TIME.test(clause);
  if (isOtherTime(subject)) return "background";
  const isFronted = subject.split(" ").length <= (opener ? 1 : 2) && !isOtherTime(rest);
  return (
    stated(subject) ?? (isFronted ? stated(rest) : null) ?? (opener || BEGAN.test(lead) ? "unstated" : "background")
  );
}

export function namesTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

function stated(text: string): Topic | null {
  const clause = text.replace(RELATIVE_CLAUSE, "").trim();
  const main = clause.replace(SUBORDINATE_CLAUSE, "");
  if (ALL_CLEAR.test(main)) return "background";
  const affirmed = clause.replace(DENIAL, "");
  if (namesTrouble(affirmed)) return "trouble";
  return affirmed !== clause || STEADY.test(main) ? "background" : null;
}
