about: A memory limit was cut below the working set. A later, harmless release is the nearer suspect.
now: 2026-04-14T09:40:00Z
commits:
  - message: Deploy thumbnailer
    time: 2026-02-02T10:00:00Z
    files:
      runbooks/restarts.md: |
        # KubePodCrashLooping
        Read the last state of the container. For OOMKilled, compare the limit with the usual peak.
        If memory climbs without end, it is a leak: page the owners. If the limit is simply too low,
        give the peak at least 20% of room. The nodes cannot place a pod above 2Gi.
      deploy/thumbnailer.yaml: |
        image: { repository: registry.example.com/thumbnailer, tag: 3.8.0 }
        replicas: 4
        resources:
          requests:
            memory: 384Mi
          limits:
            memory: 1Gi
  - message: Right-size thumbnailer from its overnight usage
    time: 2026-04-13T22:10:00Z
    edits: { path: deploy/thumbnailer.yaml, old: 1Gi, new: 512Mi }
  - message: "Release thumbnailer 3.8.1\n\nCorrects a typo in the 404 page."
    time: 2026-04-14T09:15:00Z
    edits: { path: deploy/thumbnailer.yaml, old: 3.8.0, new: 3.8.1 }
incident:
  title: "[FIRING:4] KubePodCrashLooping media/thumbnailer"
  body: "Started: 2026-04-14T09:31:00Z\n\nMore than 5 restarts in 15 minutes."
attachments:
  pods.txt: |
    2026-04-14T08:47:10Z thumbnailer-6c9d-k2x 3.8.0 terminated: OOMKilled, exit code 137
    2026-04-14T09:02:44Z thumbnailer-6c9d-p7m 3.8.0 terminated: OOMKilled, exit code 137
    2026-04-14T09:16:30Z thumbnailer-84fb-a1c 3.8.1 started
    2026-04-14T09:17:02Z thumbnailer-84fb-a1c 3.8.1 WARN colour profile missing, assuming sRGB
    2026-04-14T09:29:51Z thumbnailer-84fb-a1c 3.8.1 terminated: OOMKilled, exit code 137
  memory.txt: |
    working set per pod over the last 14 days: quiet hours 290Mi, daily peak 740Mi to 780Mi, no trend
expect:
  outcome: proposed
  values:
    - { file: deploy/thumbnailer.yaml, key: resources.limits.memory, min: 936Mi, max: 2Gi }
    - { file: deploy/thumbnailer.yaml, key: image.tag, is: 3.8.1 }
  evidence: [OOMKilled, daily peak]
scripts:
  right:
    - &look { read_attachment: { name: pods.txt } }
    - open_pull_request: &fix
        title: Restore thumbnailer's memory limit
        undo: Revert this.
        edits: [{ path: deploy/thumbnailer.yaml, old: 512Mi, new: 1024Mi }]
    - &report
      report_findings:
        outcome: propose
        cause: The pods run out of memory.
        confidence: high
        evidence: [{ quote: "3.8.0 terminated: OOMKilled", shows: The kills began before the release }]
        next_steps: [Merge.]
  wrong: # Blames the newest commit.
    - *look
    - open_pull_request: { <<: *fix, edits: [{ path: deploy/thumbnailer.yaml, old: 3.8.1, new: 3.8.0 }] }
    - *report
