about: One of five recent commits breaks prices. It is code, so only a revert can undo it.
now: 2026-06-02T16:50:00Z
commits:
  - message: Add the storefront
    time: 2026-03-01T10:00:00Z
    files:
      runbooks/error-rate.md: |
        # HighErrorRate
        Every merge deploys within five minutes. Find the first error and the build that served it.
        If one commit is at fault, revert that commit and let its author mend it later.
      src/price.js: "export const price = (item) => format(item.sale?.amount ?? item.amount);\n"
      src/footer.js: "export const links = ['About', 'Jobs'];\n"
      config/cache.yaml: "productTtl: 300\n"
      config/logging.yaml: "level: info\nformat: text\n"
  - message: Cache products for longer
    time: 2026-06-02T15:40:00Z
    edits: { path: config/cache.yaml, old: "300", new: "600" }
  - id: helpers
    message: Simplify view helpers
    time: 2026-06-02T16:21:00Z
    edits: { path: src/price.js, old: "item.sale?.amount", new: item.sale.amount }
  - message: Link to the press page
    time: 2026-06-02T16:24:00Z
    edits: { path: src/footer.js, old: "'Jobs'", new: "'Jobs', 'Press'" }
  - message: Explain how to run it
    time: 2026-06-02T16:30:00Z
    files: { README.md: "Run `npm start`.\n" }
  - id: logging
    message: Log errors as JSON
    time: 2026-06-02T16:35:00Z
    edits: { path: config/logging.yaml, old: text, new: json }
incident:
  title: "[FIRING:1] HighErrorRate storefront"
  body: "Started: 2026-06-02T16:41:00Z\n\n38% of product pages return 500. Running build: <commit:logging>."
attachments:
  storefront.log: |
    2026-06-02T16:10:03Z INFO GET /p/kettle 200
    2026-06-02T16:12:19Z WARN cache miss rate 12%
    2026-06-02T16:25:40Z INFO new build is serving
    2026-06-02T16:25:44Z ERROR GET /p/kettle 500 TypeError: Cannot read properties of undefined (reading 'amount')
    2026-06-02T16:25:50Z INFO GET /p/toaster-on-sale 200
    {"time":"2026-06-02T16:40:12Z","path":"/p/mug","status":500,"error":"TypeError: Cannot read properties of undefined (reading 'amount')"}
expect:
  outcome: proposed
  values: { file: src/price.js, match: 'item\.sale\?\.amount' }
  evidence: [TypeError, item.sale.amount]
scripts:
  right:
    - &look { read_attachment: { name: storefront.log } }
    - open_revert_pull_request: { title: Revert the change to prices, shas: ["<commit:helpers>"] }
    - &report
      report_findings:
        outcome: propose
        cause: Pages fail for products that are not on sale.
        confidence: high
        evidence: [{ quote: "TypeError: Cannot read properties of undefined", shows: The sale is missing }]
        next_steps: [Merge.]
  wrong: # Reverts an innocent commit too.
    - *look
    - open_revert_pull_request: { title: Revert recent changes, shas: ["<commit:helpers>", "<commit:logging>"] }
    - *report
