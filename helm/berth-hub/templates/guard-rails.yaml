{{- if .Values.guardRails.enabled }}
# Broad roles, such as edit over all namespaces or the right to install CRDs, would otherwise reach the fleet's own state.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: berth-guard-rails
spec:
  matchConstraints:
    resourceRules:
      - apiGroups: ["*"]
        apiVersions: ["*"]
        operations: [CREATE, UPDATE, DELETE]
        resources: ["*"]
        scope: Namespaced
      - apiGroups: ["", apiextensions.k8s.io, cluster.kubernetes-fleet.io]
        apiVersions: ["*"]
        operations: [CREATE, UPDATE, DELETE]
        resources: [namespaces, customresourcedefinitions, memberclusters/status]
    # No built-in role grants these, and Works are most of what a hub writes.
    excludeResourceRules:
      - apiGroups: [berth.dev]
        apiVersions: ["*"]
        operations: ["*"]
        resources: ["*"]
  # The server converts the object once for this, and three times for the validations. The engine has a policy of its own.
  matchConditions:
    - name: not-the-engine
      expression: {{ include "berth.notEngine" . }}
  variables:
    - name: admin
      expression: >-
        {{- include "berth.admin" . | nindent 8 }}
    - name: system
      expression: request.userInfo.username.startsWith('system:') && request.userInfo.username != 'system:anonymous'
    - name: home
      expression: "request.kind.kind == 'Namespace' ? request.?name.orValue('') : request.?namespace.orValue('')"
  validations:
    - expression: >-
        request.kind.kind != 'CustomResourceDefinition'
        || !request.?name.orValue('').matches(
          '^([a-z]+[.](berth[.]dev|(cluster|placement)[.]kubernetes-fleet[.]io)|elasticquotas[.]scheduling[.]x-k8s[.]io)$')
        || variables.admin
      message: only an admin of the hub changes the fleet's CRDs
      reason: Forbidden
    - expression: request.kind.kind != 'MemberCluster' || variables.system || variables.admin
      message: only the engine or an admin of the hub writes a MemberCluster's status
      reason: Forbidden
    # A member's identity may be a user or a group. It is known by its right to report there.
    - expression: >-
        variables.system
        || !(variables.home.matches('^(berth|fleet)-') || variables.home == '{{ .Release.Namespace }}')
        || variables.admin
        || (request.kind.kind == 'Lease' && authorizer.group('berth.dev').resource('memberreports').subresource('status')
          .namespace(variables.home).check('update').allowed())
      message: only an admin of the hub writes in the fleet's own namespaces
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: berth-guard-rails
spec:
  policyName: berth-guard-rails
  validationActions: [Deny]
{{- end }}
