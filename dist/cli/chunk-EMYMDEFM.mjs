import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/agent/provider.ts
function modelOf(access, timeouts, redactor) {
  let loading;
  return {
    name: access.model,
    async reply(request, signal) {
      loading ??= import("./anthropic-GJNO5JHC.mjs").then(({ anthropicModel }) => anthropicModel(access, timeouts, redactor));
      return (await loading).reply(request, signal);
    }
  };
}

export {
  modelOf
};
