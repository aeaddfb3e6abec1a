# All that runbook-gate reads in a cluster. There is no Secret, no ConfigMap and no verb that writes.
# Apply it once for each namespace under sources.kubernetes.namespaces:
#   kubectl apply --namespace shop --filename kubernetes-role.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: runbook-gate
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: runbook-gate
rules:
  - apiGroups: [""]
    resources: [pods, events]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets, replicasets, controllerrevisions]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: runbook-gate
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: runbook-gate
subjects:
  # For several namespaces, keep one ServiceAccount and give its `namespace:` here.
  - kind: ServiceAccount
    name: runbook-gate
  # For a cloud identity, map it to this group.
  - kind: Group
    apiGroup: rbac.authorization.k8s.io
    name: runbook-gate
