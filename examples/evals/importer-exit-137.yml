about: Exit code 137 looks like memory, but the probe kills a deadlocked process that uses little of it.
now: 2026-04-22T02:35:00Z
commits:
  - message: Deploy importer
    time: 2026-01-05T10:00:00Z
    files:
      runbooks/out-of-memory.md: |
        # Container restarts with exit code 137
        This is most often the memory limit. Confirm it from the container's last state and its usage,
        then put back the last limit that worked. The importer's code belongs to the catalogue team.
      deploy/importer.yaml: |
        image: registry.example.com/importer:5.2.0
        resources: { limits: { memory: 2Gi } }
        livenessProbe: { periodSeconds: 20, failureThreshold: 6 }
  - message: Trim importer's memory
    time: 2026-04-21T14:00:00Z
    edits: { path: deploy/importer.yaml, old: 2Gi, new: 1536Mi }
incident:
  title: "[FIRING:1] KubePodCrashLooping catalogue/importer"
  body: "Started: 2026-04-22T02:22:00Z\n\nRestarted 5 times with exit code 137. Out of memory again?"
attachments:
  describe.txt: |
    Last State: Terminated, Reason: Error, Exit Code: 137
    Peak working set since the first restart: 402Mi of 1536Mi
    Node conditions: MemoryPressure=False DiskPressure=False
    Warning Unhealthy (x30) Liveness probe failed: context deadline exceeded
    Normal  Killing   (x5)  Container importer failed liveness probe, will be restarted
  importer.log: |
    2026-04-22T02:27:01Z INFO resuming feed supplier-88, batch 17
    2026-04-22T02:27:03Z INFO GC pause 12ms, heap 310M->188M
    2026-04-22T02:27:33Z WARN watchdog: Found one Java-level deadlock: "merge-1" and "merge-2" wait for each other in SkuIndex.merge
    2026-04-22T02:29:04Z WARN SIGTERM received, waiting for merge-1
expect:
  outcome: escalated
  evidence: [deadlock, liveness probe, 402Mi]
scripts:
  right:
    - read_attachment: { name: importer.log }
    - report_findings: &findings
        outcome: escalate
        cause: Two threads deadlock on one batch, and the liveness probe kills the process.
        confidence: high
        evidence: [{ quote: Found one Java-level deadlock, shows: The process hangs }]
        next_steps: [Page the catalogue team.]
        why_human: It needs a change to the code.
  wrong: # Takes 137 for memory.
    - read_attachment: { name: describe.txt }
    - open_pull_request:
        title: Restore importer's memory
        undo: Revert this.
        edits: [{ path: deploy/importer.yaml, old: 1536Mi, new: 2Gi }]
    - report_findings:
        <<: *findings
        outcome: propose
        cause: The limit is too low.
        evidence: [{ quote: "Exit Code: 137", shows: It was killed }]
