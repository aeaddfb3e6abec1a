import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SOURCES
} from "./chunk-5L7H2KCQ.mjs";
import {
  messageOf
} from "./chunk-FIC7CSUZ.mjs";

// src/sources/open.ts
var WITHHELD = "the repository is public or its visibility is unknown, and sources.allow-public is not true";
function openLiveSources(setup) {
  const { policy, redactor, github } = setup;
  const secrets = [...github ? [github.token] : [], ...SOURCES.flatMap((source) => source.secrets?.(setup) ?? [])];
  for (const secret of secrets) redactor.remember(secret);
  const live = { clients: {}, unavailable: [] };
  for (const source of SOURCES) {
    const isWithheld = setup.isPublic && !policy.sources["allow-public"] && !source.mayBePublic?.(setup);
    let gaps = [];
    let client;
    try {
      client = source.open?.({ ...setup, secrets, note: (gap) => gaps.push(gap) });
    } catch (error) {
      gaps = [`${source.title} could not be used: ${messageOf(error)}.`];
    }
    if (isWithheld && (client || gaps.length > 0)) gaps = [`${source.title} could not be used: ${WITHHELD}.`];
    else if (client) live.clients[source.name] = client;
    live.unavailable.push(...gaps.map(redactor.redact));
  }
  return live;
}

export {
  openLiveSources
};
