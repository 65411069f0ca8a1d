"use strict";
const UNSET_ACTION = "OWNER/alibi@v1";
function bareStart(action) {
	return action.startsWith("./") ? `      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false` : "    steps:";
}
function planJob(id, action, outputs) {
	return `  ${id}:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: read
    outputs:
${outputs.map((name) => `      ${name}: \${{ steps.alibi.outputs.${name} }}`).join("\n")}
    steps:
      - uses: actions/checkout@v7
      - id: alibi
        uses: ${action}`;
}
function reportJob(id, action, planId, gated) {
	return `  ${id}:
    needs: [${[planId, ...gated].join(", ")}]
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
${bareStart(action)}
      - uses: ${action}
        with:
          command: report
          needs: \${{ toJSON(needs) }}${planId === "plan" ? "" : `\n          plan-job: ${planId}`}`;
}
Object.defineProperty(exports, "UNSET_ACTION", {
	enumerable: true,
	get: function() {
		return UNSET_ACTION;
	}
});
Object.defineProperty(exports, "bareStart", {
	enumerable: true,
	get: function() {
		return bareStart;
	}
});
Object.defineProperty(exports, "planJob", {
	enumerable: true,
	get: function() {
		return planJob;
	}
});
Object.defineProperty(exports, "reportJob", {
	enumerable: true,
	get: function() {
		return reportJob;
	}
});
