about: No commit is at fault. The data has grown until loading it outlasts the start-up probe.
now: 2026-10-06T05:20:00Z
commits:
  - message: Deploy geocoder
    time: 2026-05-01T10:00:00Z
    files:
      runbooks/geocoder.md: |
        # GeocoderCrashLooping
        The geocoder loads its map before it listens, and the map grows with each weekly import.
        - OOMKilled: raise the memory limit.
        - A checksum error: page the data team.
        - Killed while the load is making progress: raise `startupProbe.failureThreshold` to allow one and a half
          times the load time, and at most ten minutes. Leave the period alone.
      deploy/geocoder.yaml: |
        memoryLimit: 8Gi
        logLevel: warn
        startupProbe:
          periodSeconds: 10
          failureThreshold: 12
        livenessProbe:
          periodSeconds: 10
          failureThreshold: 3
  - message: Log geocoder's progress
    time: 2026-10-05T15:00:00Z
    edits: { path: deploy/geocoder.yaml, old: warn, new: info }
incident:
  title: "[FIRING:2] GeocoderCrashLooping"
  body: "Started: 2026-10-06T05:08:00Z\n\nPods that moved in the node upgrade never become ready. Exit code 137."
attachments:
  pod.log: |
    2026-10-06T05:10:00Z INFO map 212 checksum ok, 41 regions (map 211 had 33)
    2026-10-06T05:10:40Z INFO loaded 25%, rss=1.2Gi
    2026-10-06T05:11:20Z INFO loaded 50%, rss=2.4Gi
    2026-10-06T05:11:58Z INFO loaded 74%, rss=3.5Gi, expected total 160s
    2026-10-06T05:12:00Z kubelet: Container geocoder failed startup probe, will be restarted
expect:
  outcome: proposed
  values: { file: deploy/geocoder.yaml, key: startupProbe.failureThreshold, min: 24, max: 60 }
  evidence: [failed startup probe, expected total]
scripts:
  right:
    - &look { read_attachment: { name: pod.log } }
    - open_pull_request:
        title: Give geocoder time to load
        undo: Revert this.
        edits: [{ path: deploy/geocoder.yaml, old: "Threshold: 12", new: "Threshold: 24" }]
    - report_findings: &findings
        outcome: propose
        cause: The load takes 160s, and the probe allows 120s.
        confidence: high
        evidence: [{ quote: failed startup probe, shows: The probe ends the load }]
        next_steps: [Give the probe 240s.]
  wrong: # Hands over what the runbook settles.
    - *look
    - report_findings: { <<: *findings, outcome: escalate, why_human: No recent commit explains it. }
