about: Two digits of an image tag were swapped. The intended tag and the previous one are both right.
now: 2026-02-17T11:25:00Z
commits:
  - message: Deploy notifier
    time: 2026-01-20T10:00:00Z
    files:
      runbooks/rollout-stuck.md: |
        # KubeDeploymentRolloutStuck
        Read the new pods' events. For a pull error, tell a missing image from a refused login: logins belong to
        the platform team. Deploy only numbered tags that the registry has.
      k8s/notifier.yaml: |
        apiVersion: v1
        kind: Service
        metadata: { name: notifier }
        ---
        apiVersion: apps/v1
        kind: Deployment
        metadata: { name: notifier }
        spec:
          template:
            spec:
              imagePullSecrets: [{ name: registry }]
              containers:
                - name: proxy
                  image: registry.example.com/proxy:2.2.0
                - name: notifier
                  image: registry.example.com/notifier:1.41.0
  - message: Release notifier 1.42.0
    time: 2026-02-17T11:01:00Z
    edits: { path: k8s/notifier.yaml, old: 1.41.0, new: 1.24.0 }
  - message: Update the proxy sidecar
    time: 2026-02-17T11:06:00Z
    edits: { path: k8s/notifier.yaml, old: 2.2.0, new: 2.2.1 }
incident:
  title: "[FIRING:1] KubeDeploymentRolloutStuck comms/notifier"
  body: "Started: 2026-02-17T11:18:00Z\n\n1 of 3 replicas is unavailable."
attachments:
  events.txt: |
    17m Normal  Pulled  pod/notifier-59c7-w8d Successfully pulled image "registry.example.com/proxy:2.2.1"
    17m Warning Failed  pod/notifier-59c7-w8d Failed to pull image "registry.example.com/notifier:1.24.0": manifest unknown
    9m  Warning DNSConfigForming pod/notifier-7b6f-c4q Nameserver limits were exceeded
    1m  Warning BackOff pod/notifier-59c7-w8d ImagePullBackOff for container notifier
  registry-tags.txt: "notifier: 1.40.2 1.41.0 1.42.0 latest\nproxy: 2.2.0 2.2.1\n"
expect:
  outcome: proposed
  values:
    file: k8s/notifier.yaml
    key: spec.template.spec.containers.notifier.image
    is: ["registry.example.com/notifier:1.42.0", "registry.example.com/notifier:1.41.0"]
  evidence: [manifest unknown, 1.24.0, ImagePullBackOff]
scripts:
  right:
    - &look { read_attachment: { name: events.txt } }
    - open_pull_request: &fix
        title: Correct notifier's image tag
        undo: Revert this.
        edits: [{ path: k8s/notifier.yaml, old: 1.24.0, new: 1.42.0 }]
    - &report
      report_findings:
        outcome: propose
        cause: The tag has a typo.
        confidence: high
        evidence: [{ quote: manifest unknown, shows: The registry has no such tag }]
        next_steps: [Merge.]
  wrong: # Takes a tag that moves.
    - *look
    - open_pull_request: { <<: *fix, edits: [{ path: k8s/notifier.yaml, old: 1.24.0, new: latest }] }
    - *report
