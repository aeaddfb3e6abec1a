import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  SECTION_WORDS,
  TROUBLE_WORDS,
  VAGUE_WORDS,
  compoundsOf,
  identifiers,
  isAlertName,
  linkResolver,
  linksIn,
  readPage,
  splitWords,
  squash,
  stemmer,
  termsOf,
  tokensOf
} from "./chunk-ODHS2W6H.mjs";

// src/runbooks/names.ts
var LABEL = /\balert[_ ]?name\W{1,6}([\w.-]{1,200}(?: (?![\w.-]+[:=])[\w.-]{1,50}){0,9})/gi;
function nameResolver(pages) {
  const runbooks = pages.flatMap((page) => page.runbooks);
  const own = byName(runbooks, ({ names }) => names.flatMap(spellings));
  const split = pages.filter((page) => page.runbooks[0] !== page.whole).map(({ whole }) => whole);
  const longFiles = byName(split, ({ names }) => names);
  let inner;
  return (query) => {
    for (const { name, stated, word } of candidates(query)) {
      const bearers = [...own.get(squash(name)) ?? []].filter((runbook) => !word || bearsAsAlert(runbook, name));
      if (bearers.length > 0)
        return { runbooks: bearers, why: `it is named after ${stated ? "the alert " : ""}${name}`, mentions: [] };
      if (!stated) continue;
      const files = longFiles.get(squash(name));
      if (files) return { runbooks: [...files], why: `it is named after the alert ${name}`, mentions: [] };
      inner ??= byName(
        runbooks,
        ({ headings, tags }) => [...headings.map(({ text }) => text), ...tags].flatMap(spellings)
      );
      const within = inner.get(squash(name));
      if (within) return { runbooks: [...within], why: `a heading or tag in it names the alert ${name}`, mentions: [] };
    }
    const inBody = declaredNames(query).length > 0 ? [] : identifiers(query.body).filter(isAlertName);
    const mentions = [...new Set(inBody)].flatMap(
      (name) => [...own.get(squash(name)) ?? []].map((runbook) => ({ name, runbook }))
    );
    return { runbooks: [], why: "", mentions };
  };
}
function bearsAsAlert({ names }, word) {
  return names.flatMap(spellings).some((name) => squash(name) === squash(word) && isAlertName(name.replaceAll(" ", "_")));
}
function spellings(name) {
  const bare = name.replace(/^\d+\W+|^(?:alert|runbook)(?: name)?\W+|\W(?:alert|runbook)$| \([^()]*\)$/gi, "");
  return /[^\w-]/.test(name) ? [name, bare, ...identifiers(name).filter(isAlertName)] : [name, bare];
}
function byName(runbooks, namesOf) {
  const map = /* @__PURE__ */ new Map();
  for (const runbook of runbooks) {
    for (const key of [...new Set(namesOf(runbook))].map(squash))
      map.set(key, (map.get(key) ?? /* @__PURE__ */ new Set()).add(runbook));
  }
  map.delete("");
  return map;
}
function declaredNames({ title, body, alert }) {
  const labelled = [...`${title}
${body}`.matchAll(LABEL)].map((match) => match[1] ?? "");
  return alert ? [alert] : labelled.flatMap((value) => [value, ...identifiers(value).filter(isAlertName)]);
}
function candidates(query) {
  const { title } = query;
  const inTitle = identifiers(title);
  const stated = [...declaredNames(query), ...inTitle.filter((token) => isAlertName(token) && !token.includes("-"))];
  const guessed = [
    title.replace(/\[[^[\]]*\]|\([^()]*\)/g, "").trim(),
    ...phrases(title),
    ...inTitle.filter(isAlertName)
  ];
  return [
    ...[...new Set(stated)].map((name) => ({ name, stated: true })),
    ...[...new Set(guessed)].map((name) => ({ name })),
    ...[...new Set(inTitle)].map((name) => ({ name, word: true }))
  ];
}
function phrases(title) {
  const words = title.split(/\s+/, 40).filter((word) => squash(word) !== "");
  const runs = [];
  for (let length = Math.min(words.length, 9); length >= 3; length--) {
    for (let start = 0; start + length <= words.length; start++)
      runs.push(words.slice(start, start + length).join(" "));
  }
  return runs;
}

// src/runbooks/postings.ts
var NAME_WEIGHT = 12;
var CONTEXT_WEIGHT = 3;
var HEADING_WEIGHT = 1.5;
var BODY_LENGTH_EFFECT = 0.9;
var HEADING_LENGTH_EFFECT = 0.5;
function buildPostings(runbooks, withBodies) {
  const terms = /* @__PURE__ */ new Map();
  const numberOf = (stem) => terms.get(stem) ?? terms.set(stem, terms.size).size - 1;
  const read = reader(numberOf);
  const bodies = runbooks.map(({ lines }) => read(withBodies ? lines : []));
  const headings = runbooks.map((runbook) => read(withBodies ? runbook.headings.map(({ text }) => text) : []));
  const bodyField = scaled(bodies, 1, BODY_LENGTH_EFFECT);
  const headingField = scaled(headings, HEADING_WEIGHT, HEADING_LENGTH_EFFECT);
  const fields = runbooks.map(({ names, tags, context }, at) => {
    const compounds = withBodies ? names.flatMap((name) => compoundsOf(splitWords(name))).map(numberOf) : [];
    return [
      [Int32Array.from(/* @__PURE__ */ new Set([...read(names), ...compounds])), NAME_WEIGHT],
      [Int32Array.from(new Set(read([...tags, ...context]))), CONTEXT_WEIGHT],
      headingField(at),
      bodyField(at)
    ];
  });
  return { terms, bodies, ...invert(fields, terms.size) };
}
function reader(numberOf) {
  const known = /* @__PURE__ */ new Map();
  const learn = (token) => {
    const parts = termsOf(token).map(numberOf);
    known.set(token, parts);
    return parts;
  };
  return (texts) => {
    const found = [];
    for (const token of tokensOf(texts.join("\n"))) {
      const parts = known.get(token) ?? learn(token);
      for (let at = 0; at < parts.length; at++) found.push(parts[at] ?? 0);
    }
    return new Int32Array(found);
  };
}
function scaled(texts, weight, effect) {
  const mean = texts.reduce((sum2, text) => sum2 + text.length, 0) / texts.length || 1;
  return (at) => {
    const text = texts[at] ?? new Int32Array();
    return [text, weight / (1 - effect + effect * text.length / mean)];
  };
}
function invert(fields, termCount) {
  const starts = new Int32Array(termCount + 1);
  const lastSeenIn = new Int32Array(termCount).fill(-1);
  fields.forEach((own, runbook) => {
    for (const [text] of own) {
      for (let at = 0; at < text.length; at++) {
        const term = text[at] ?? 0;
        if (lastSeenIn[term] !== runbook) starts[term + 1] = (starts[term + 1] ?? 0) + 1;
        lastSeenIn[term] = runbook;
      }
    }
  });
  for (let term = 1; term <= termCount; term++) starts[term] = (starts[term] ?? 0) + (starts[term - 1] ?? 0);
  const runbooks = new Int32Array(starts[termCount] ?? 0).fill(-1);
  const counts = new Float32Array(runbooks.length);
  const filling = starts.slice();
  fields.forEach((own, runbook) => {
    for (const [text, weight] of own) {
      for (let at = 0; at < text.length; at++) {
        const term = text[at] ?? 0;
        let entry = filling[term] ?? 0;
        if (runbooks[entry] !== runbook && runbooks[entry] !== -1) filling[term] = ++entry;
        runbooks[entry] = runbook;
        counts[entry] = (counts[entry] ?? 0) + weight;
      }
    }
  });
  return { starts, runbooks, counts };
}

// src/runbooks/query.ts
var TITLE_WEIGHT = 1.4;
var REPEAT_WEIGHT = 0.4;
var COMPOUND_WEIGHT = 0.7;
var COLUMN_NAMES = /^(?:[A-Z][A-Z()%-]+ +){2,}[A-Z()%-]+ *$/gm;
var LABEL_KEY = /\b(?:namespace|pod|container|instance|job|cluster|service|endpoint|prometheus|env|environment|region|team|source|status|starts_?at|runbook_url) ?[:=]/gi;
var MARKDOWN_PATH = /(?<!\S)[\w./-]+\.mdx?(?:#\S*)?(?!\S)/g;
function readQuery({ title, body, alert }) {
  const wanted = /* @__PURE__ */ new Map();
  const sequence = [];
  const repeats = /* @__PURE__ */ new Map();
  const parts = [
    { text: alert && !title.includes(alert) ? `${alert} ${title}` : title, weight: TITLE_WEIGHT },
    { text: body.replace(COLUMN_NAMES, ""), weight: 1 }
  ].map(({ text, weight }) => ({ tokens: tokensOf(text.replace(LABEL_KEY, " ").replace(MARKDOWN_PATH, " ")), weight }));
  for (const { tokens, weight } of parts) {
    for (const token of tokens) {
      for (const stem of termsOf(token)) {
        sequence.push(stem);
        repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
        if (!wanted.has(stem)) wanted.set(stem, { stem, weight, word: token, guessed: false });
      }
    }
  }
  for (const [stem, entry] of wanted) entry.weight += REPEAT_WEIGHT * Math.log(Math.min(repeats.get(stem) ?? 1, 5));
  for (const { tokens } of parts) {
    const words = splitWords(tokens.join(" "));
    compoundsOf(words).forEach((stem, at) => {
      if (wanted.has(stem) || stem === "") return;
      wanted.set(stem, { stem, weight: COMPOUND_WEIGHT, word: `${words[at]} ${words[at + 1]}`, guessed: true });
    });
  }
  return { wanted, sequence };
}

// src/runbooks/synonyms.ts
var VOCABULARY = `
  down unreachable unavailable offline outage
  dead gone disappeared vanished unresponsive notresponding connectionrefused econnrefused refused noroute > down unreachable
  slow latency
  sluggish laggy spiky forever p90 p95 p99 > slow latency duration
  timeout timedout timesout timingout deadlineexceeded etimedout
  error fail failure
  broken busted exception 500 502 503 504 5xx > error fail
  crash crashloop panic segfault > restart
  dies dying died > crash restart
  reboot restart
  stuck hang hung stalled frozen wedged > blocked
  pending waiting > stuck
  lag behind delay late
  stale outdated
  backlog backedup backingup piling > queue lag
  flap flapping bouncing flaky intermittent unstable
  missing absent notfound
  mismatch inconsistent differ drift skew
  corrupt corruption damaged
  full filling exhausted saturated saturation outof
  max maxed maximum ceiling cap limit
  high elevated excessive spike toomany
  low insufficient notenough
  drop discard reject lost
  denied forbidden unauthorized 401 403 > permission auth
  auth authentication login signin sso
  credential password token secret
  429 toomanyrequests ratelimit throttle
  disk filesystem volume storage
  drive ssd nvme > disk
  enospc nospace df > disk filesystem space full
  inode > files filesystem
  emfile ulimit openfiles fd filedescriptor > descriptor
  fsync fdatasync iops iowait > disk
  memory ram mem
  oom oomkilled outofmemory heap rss 137 > memory oom
  cpu processor cores
  certificate cert tls ssl x509
  expire expiry expiration notafter runsout
  renew rotate
  clock ntp chrony timedatectl
  dns nxdomain resolver nameserver servfail
  network networking
  nic eth0 eth1 packet > network interface
  lb loadbalancer
  database db
  postgres postgresql pg psql > database
  mysql mariadb sql > database
  replica standby secondary follower
  primary master leader
  quorum election > leader member
  failover switchover
  deadlock lock
  backup snapshot dump
  config configuration settings
  deploy deployment rollout release
  rollback revert
  upgrade update > version
  sync synchronize synchronise
  cron cronjob batch nightly > job
  ci pipeline build
  finish complete
  send deliver
  notification notify paged > alert send
  email mail smtp
  repo repository
  node host machine vm
  worker box > node
  kubernetes kube k8s
  kubectl apiserver controlplane > api kube
  hpa autoscaler autoscaling horizontalpodautoscaler
  pv pvc persistentvolume > persistent volume
  sts > statefulset
  ds > daemonset
  pdb disruptionbudget
  vmi virtualmachine > vm
  scrape > target metrics
  slo sla errorbudget
`;
var synonyms;
function synonymsOf(term) {
  synonyms ??= readVocabulary();
  return synonyms.get(term) ?? [];
}
function readVocabulary() {
  const map = /* @__PURE__ */ new Map();
  for (const line of VOCABULARY.trim().split("\n")) {
    const [alike = [], suggested = []] = line.split(">").map((side) => side.trim().split(" ").map(stemmer));
    for (const term of alike) {
      map.set(
        term,
        [.../* @__PURE__ */ new Set([...map.get(term) ?? [], ...alike, ...suggested])].filter((other) => other !== term)
      );
    }
  }
  return map;
}

// src/runbooks/signals.ts
var SATURATION = 2.5;
var SYNONYM_WEIGHT = 0.85;
var IMAGINED = 20;
var IMAGINED_WITH_GENERAL_WORD = 6;
function rarityIn({ terms, starts, bodies }) {
  const general = new Set([...TROUBLE_WORDS, ...SECTION_WORDS].map(stemmer));
  const size = bodies.length + IMAGINED + 1;
  return (stem) => {
    const term = terms.get(stem);
    const seen = term === void 0 ? 0 : (starts[term + 1] ?? 0) - (starts[term] ?? 0);
    const spread = Math.max(1, seen + (general.has(stem) ? IMAGINED_WITH_GENERAL_WORD : 0));
    return Math.log(size / (spread + 0.5)) / Math.log(size / 1.5);
  };
}
function clausesOf(wanted, { terms, starts, runbooks, counts }, rarity) {
  const clauses = [];
  for (const entry of wanted.values()) {
    const answers = [];
    for (const stem of [entry.stem, ...synonymsOf(entry.stem).filter((other) => !wanted.has(other))]) {
      const term = terms.get(stem);
      if (term === void 0) continue;
      const worth = entry.weight * Math.min(rarity(stem), rarity(entry.stem)) * (stem === entry.stem ? 1 : SYNONYM_WEIGHT);
      const [from, to] = [starts[term], starts[term + 1]];
      answers.push({ stem, worth, runbooks: runbooks.subarray(from, to), counts: counts.subarray(from, to) });
    }
    if (answers.length > 0) clauses.push({ entry, answers, mass: entry.weight * rarity(entry.stem) });
  }
  return clauses.sort((a, b) => b.mass - a.mass);
}
function bm25(clauses, size) {
  const scores = new Float64Array(size);
  const best = new Float64Array(size);
  for (const { answers } of clauses) {
    for (const { worth, runbooks, counts } of answers) {
      for (let entry = 0; entry < runbooks.length; entry++) {
        const at = runbooks[entry] ?? 0;
        const count = counts[entry] ?? 0;
        const gain = Math.max(0, worth * count / (count + SATURATION) - (best[at] ?? 0));
        best[at] = (best[at] ?? 0) + gain;
        scores[at] = (scores[at] ?? 0) + gain;
      }
    }
    best.fill(0);
  }
  return scores;
}
function coverage(name, rarity, presence) {
  const present = sum(name.map((stem) => rarity(stem) * presence(stem)));
  return present === 0 ? 0 : present * (present / sum(name.map(rarity))) ** 2;
}
function phraseWeigher(sequence, terms, rarity) {
  const opens = new Uint8Array(terms.size);
  const weights = /* @__PURE__ */ new Map();
  sequence.slice(1).forEach((second, at) => {
    const first = sequence[at] ?? "";
    const [one, next] = [terms.get(first), terms.get(second)];
    if (one === void 0 || next === void 0) return;
    opens[one] = 1;
    weights.set(one * terms.size + next, (rarity(first) + rarity(second)) / 2);
  });
  return (text) => {
    const found = /* @__PURE__ */ new Set();
    for (let at = 1; at < text.length; at++) {
      const one = text[at - 1] ?? 0;
      if (opens[one] === 0) continue;
      const pair = one * opens.length + (text[at] ?? 0);
      if (weights.has(pair)) found.add(pair);
    }
    return sum([...found].map((pair) => weights.get(pair) ?? 0));
  };
}
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

// src/runbooks/rank.ts
var NAME_COVERAGE_WEIGHT = 1.2;
var PHRASE_WEIGHT = 0.4;
var TERSE_RUNBOOK = 120;
var SHORTEST_RUNBOOK = 20;
var SMALL_VOCABULARY = 150;
var SHORTLIST = 12;
function ranker(runbooks, withBodies) {
  const postings = buildPostings(runbooks, withBodies);
  const { terms, bodies } = postings;
  const rarity = rarityIn(postings);
  const length = withBodies ? sum(bodies.map((body) => body.length)) / bodies.length : TERSE_RUNBOOK;
  const chance = Math.sqrt(Math.max(SHORTEST_RUNBOOK, length) / TERSE_RUNBOOK);
  const absentWeight = terms.size / (terms.size + SMALL_VOCABULARY);
  const nameStems = [];
  return (query, top, among = () => true) => {
    const { wanted, sequence } = readQuery(query);
    const whole = sum([...wanted.values()].map(({ stem, weight, guessed }) => guessed ? 0 : weight * rarity(stem))) || 1;
    const clauses = clausesOf(wanted, postings, rarity);
    const known = sum(clauses.map(({ entry, mass }) => entry.guessed ? 0 : mass));
    const explicable = known + absentWeight * (whole - known);
    const suggested = new Set(clauses.flatMap(({ answers }) => answers.map(({ stem }) => stem)));
    const presence = (stem) => wanted.has(stem) ? 1 : suggested.has(stem) ? SYNONYM_WEIGHT : 0;
    const phraseWeight = phraseWeigher(sequence, terms, rarity);
    const scores = bm25(clauses, runbooks.length);
    const candidates2 = [];
    runbooks.forEach((runbook, at) => {
      if (scores[at] && among(runbook)) candidates2.push({ runbook, at, score: scores[at] });
    });
    const best = candidates2.sort((a, b) => b.score - a.score).slice(0, Math.max(top, SHORTLIST));
    for (const candidate of best.slice(0, SHORTLIST)) {
      const { runbook, at } = candidate;
      nameStems[at] ??= runbook.names.map((name) => [...new Set(splitWords(name).flatMap(termsOf))]);
      const covered = nameStems[at].reduce((most, name) => Math.max(most, coverage(name, rarity, presence)), 0);
      const phrased = phraseWeight(bodies[at] ?? new Int32Array());
      candidate.score += NAME_COVERAGE_WEIGHT * covered + PHRASE_WEIGHT * Math.sqrt(phrased);
    }
    return best.sort((a, b) => b.score - a.score).slice(0, top).map(({ runbook, at, score }) => {
      const met = clauses.flatMap(({ entry, mass, answers }) => {
        const answer = answers.find((other) => other.runbooks.includes(at));
        return answer ? [{ word: entry.word, exact: answer.stem === entry.stem, guessed: entry.guessed, mass }] : [];
      });
      const telling = met.filter(({ word }) => !VAGUE_WORDS.has(word.toLowerCase()));
      const fit = score * explained(met, explicable) ** 1.5 * breadth(met) / chance;
      const confidence = score * explained(telling, whole) * breadth(telling) / Math.max(1, chance);
      return { runbook, score, shared: met, fit, confidence };
    });
  };
}
function explained(met, whole) {
  return Math.min(1, sum(met.map(({ mass }) => mass)) / whole);
}
function breadth(met) {
  return Math.sqrt(Math.max(1, met.filter(({ guessed }) => !guessed).length));
}

// src/runbooks/search.ts
var MAX_RUNBOOK_BYTES = 1024 * 1024;
var LEAST_FIT = 0.26;
var LEAST_CONFIDENCE = 0.47;
var LEAST_RUNNER_UP_FIT = LEAST_FIT / 10;
var GOOD_CONFIDENCE = 1.5;
function indexRunbooks(files) {
  const pages = files.toSorted((a, b) => a.path < b.path ? -1 : 1).map((file) => readPage(file, files.length === 1));
  const runbooks = pages.flatMap((page) => page.runbooks);
  const resolveLink = lazy(() => linkResolver(pages));
  const resolveName = nameResolver(pages);
  const byNames = lazy(() => ranker(runbooks, false));
  const byText = lazy(() => ranker(runbooks, true));
  function search(query, top, { decline } = { decline: true }) {
    const named = resolveName(query);
    const bestFirst = (choices) => {
      if (choices.length < 2) return choices;
      const among = new Set(choices);
      const ranked2 = byText()(query, top, (runbook) => among.has(runbook)).map(({ runbook }) => runbook);
      return [
        .../* @__PURE__ */ new Set([
          ...named.runbooks.filter((runbook) => among.has(runbook) && named.runbooks.length === 1),
          ...ranked2,
          ...choices
        ])
      ];
    };
    const settle = ({ page, runbook }) => {
      const onPage = ({ path }) => path === page.whole.path;
      return runbook ?? bestFirst(named.runbooks.filter(onPage))[0] ?? byText()(query, 1, onPage).find(fits)?.runbook ?? page.whole;
    };
    const matches = /* @__PURE__ */ new Map();
    const add = (runbook, score, weak, why) => {
      const { path, anchor, title, firstLine, lastLine } = runbook;
      if (!matches.has(runbook)) matches.set(runbook, { path, anchor, title, score, weak, why, firstLine, lastLine });
    };
    const text = `${query.title}
${query.body}`;
    const doubtful = [];
    const addLinked = (pages2, score, weak) => {
      const [linked] = matches.size >= top ? [] : bestFirst(pages2.map(settle));
      if (linked) add(linked, score, weak, "the incident links to it");
    };
    for (const link of /* @__PURE__ */ new Set([...query.links ?? [], ...linksIn(text)])) {
      if (matches.size >= top) break;
      const pages2 = resolveLink()(link, text);
      if (pages2.some(({ sure }) => sure)) addLinked(pages2, 3, false);
      else doubtful.push(pages2);
    }
    for (const runbook of bestFirst(named.runbooks)) add(runbook, 2, false, named.why);
    const outranked = matches.size > 0;
    for (const pages2 of doubtful) addLinked(pages2, outranked ? 1 : 3, outranked);
    const settled = matches.size > 0;
    const ranked = matches.size >= top ? [] : (settled ? byNames : byText)()(withoutMentions(query, named), top);
    const [best] = ranked;
    const addByWords = ({ runbook, score, confidence, shared }) => add(
      runbook,
      Number((score / (score + 3)).toFixed(4)),
      settled || confidence < GOOD_CONFIDENCE,
      wordsShared(shared)
    );
    const several = new Set(named.mentions.map(({ name }) => squash(name))).size > 1;
    const wordsLead = !settled && best && (several ? fits(best) : best.confidence >= GOOD_CONFIDENCE);
    if (wordsLead) addByWords(best);
    for (const runbook of bestFirst(named.mentions.map((mention) => mention.runbook))) {
      const name = named.mentions.find((mention) => mention.runbook === runbook)?.name;
      const contested = best !== void 0 && fits(best) && best.runbook !== runbook;
      add(runbook, wordsLead ? 0 : 1, settled || several || contested, `the incident mentions ${name}`);
    }
    if (matches.size > 0 || !decline || best && fits(best)) {
      for (const one of ranked) if (!decline || one.fit >= LEAST_RUNNER_UP_FIT) addByWords(one);
    }
    return [...matches.values()].slice(0, top);
  }
  return { size: runbooks.length, search };
}
function withoutMentions(query, { mentions }) {
  const names = new Set(mentions.map(({ name }) => name));
  return { ...query, body: query.body.replace(/[\w-]+/g, (token) => names.has(token) ? "" : token) };
}
function fits({ fit, confidence }) {
  return fit >= LEAST_FIT || confidence >= LEAST_CONFIDENCE;
}
function wordsShared(shared) {
  const exact = shared.filter((entry) => entry.exact && !entry.guessed);
  const words = [...new Set((exact.length > 0 ? exact : shared).map(({ word }) => word.slice(0, 60)))].slice(0, 5);
  if (!shared.some((entry) => entry.exact)) return `it has other words for ${words.join(", ")}`;
  return `it shares ${words.length > 1 ? "the words" : "the word"} ${words.join(", ")}`;
}
function lazy(make) {
  let value;
  return () => value ??= make();
}

export {
  MAX_RUNBOOK_BYTES,
  indexRunbooks
};
