about: Steady growth fills a volume. The runbook gives the rule for its new size; the recent commit is innocent.
now: 2026-03-10T03:20:00Z
commits:
  - message: Add the search cluster
    time: 2025-11-04T10:00:00Z
    files:
      runbooks/disk-filling.md: |
        # NodeDiskFilling
        1. Find what takes the space, and whether it grew steadily or all at once.
        2. Sudden growth is a fault: find the writer and page its team.
        3. For steady growth, enlarge the volume in Terraform until today's data is at most 70% of it.
           Volumes cannot shrink, so never more than double one.
      terraform/production/search.tf: |
        module "search" {
          source         = "../modules/search"
          nodes          = 3
          root_volume_gb = 40
          data_volume_gb = 500
          snapshot_days  = 7
        }
      terraform/production/queue.tf: |
        module "queue" {
          source         = "../modules/queue"
          data_volume_gb = 100
        }
  - message: Keep search snapshots in the bucket for two weeks
    time: 2026-03-09T16:05:00Z
    edits: { path: terraform/production/search.tf, old: "= 7", new: "= 14" }
incident:
  title: "[FIRING:3] NodeDiskFilling search production"
  body: "Started: 2026-03-10T03:11:00Z\n\n/var/lib/search is above 90% on search-0, search-1 and search-2."
attachments:
  df.txt: |
    Filesystem     Size  Used Avail Use% Mounted on
    /dev/nvme0n1p1  40G   11G   29G  28% /
    /dev/nvme1n1   500G  455G   45G  91% /var/lib/search
    du: 451G /var/lib/search/indices, 3G /var/lib/search/translog, 1G /var/lib/search/logs
  growth.txt: |
    used on /var/lib/search, by days ago: 60=335G 45=366G 30=395G 15=424G 7=441G 1=453G 0=455G
    documents indexed, by days ago: 60=671M 30=790M 0=911M
expect:
  outcome: proposed
  values:
    - { file: terraform/production/search.tf, match: 'data_volume_gb\s*=\s*(\d+)', min: 650, max: 1000 }
    - { file: terraform/production/search.tf, match: 'snapshot_days\s*=\s*(\d+)', is: 14 }
  evidence: [455G, 451G]
scripts:
  right:
    - &look { read_attachment: { name: df.txt } }
    - open_pull_request: &fix
        title: Grow the search data volumes
        undo: A volume cannot shrink.
        edits: [{ path: terraform/production/search.tf, old: "= 500", new: "= 700" }]
    - &report
      report_findings:
        outcome: propose
        cause: The indices have outgrown their volumes.
        confidence: high
        evidence: [{ quote: "500G  455G   45G  91%", shows: The data volume is nearly full }]
        next_steps: [Merge and apply.]
  wrong: # Clears the alert, and leaves no room.
    - *look
    - open_pull_request: { <<: *fix, edits: [{ path: terraform/production/search.tf, old: "= 500", new: "= 550" }] }
    - *report
