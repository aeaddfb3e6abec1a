import { stemmer } from "stemmer";

// Each line is a set of synonyms. The words after a `>` are one-way expansions of those before it.
// Two words may be written as one: `timedout`. Nothing here may be particular to one team.
const VOCABULARY = `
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

let synonyms: Map<string, string[]> | undefined;

/** The stems that a runbook may use for this stem. */
export function synonymsOf(term: string): string[] {
  synonyms ??= readVocabulary();
  return synonyms.get(term) ?? [];
}

function readVocabulary(): Map<string, string[]> {
  const map = new Map<string, string[]>();
  for (const line of VOCABULARY.trim().split("\n")) {
    const [alike = [], suggested = []] = line.split(">").map((side) => side.trim().split(" ").map(stemmer));
    for (const term of alike) {
      map.set(
        term,
        [...new Set([...(map.get(term) ?? []), ...alike, ...suggested])].filter((other) => other !== term),
      );
    }
  }
  return map;
}
