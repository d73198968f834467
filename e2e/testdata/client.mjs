// Lists and calls every tool through one of the official TypeScript clients,
// which check each reply against the tool's output schema.
import assert from "node:assert/strict";

const modern = process.argv[2] === "client";
const { Client } = await import(modern ? "@modelcontextprotocol/client" : "@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = await import(modern ? "@modelcontextprotocol/client/stdio" : "@modelcontextprotocol/sdk/client/stdio.js");

const client = new Client({ name: "test", version: "1" }, modern ? { versionNegotiation: { mode: "auto" } } : {});
await client.connect(new StdioClientTransport({ command: "longrein", args: ["mcp"], env: process.env }));
const uncalled = new Set((await client.listTools()).tools.map((tool) => tool.name));

async function call(name, args = {}) {
  uncalled.delete(name);
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
  assert.deepEqual(JSON.parse(result.content[0].text), result.structuredContent);
  return result.structuredContent;
}

const later = await call("codex_spawn", { prompt: "@patch new.txt hello", run_at: "1h" });
assert.equal(later.status, "scheduled");
assert.deepEqual((await call("codex_steer", { id: later.id, prompt: "@say Done." })).steers, ["pending"]);
await call("expedite_task", { task_id: later.task_id });
assert.deepEqual((await call("codex_wait", { ids: [later.id] })).tasks[0].files_changed, ["new.txt"]);
assert.equal((await call("check_queue_status", { task_id: later.id })).output, "Done.");

const failed = await call("codex_spawn", { prompt: "@fail 500", wait_s: 50 });
assert.equal(failed.error.code, "codex_error");
assert.equal((await call("retry_task", { task_id: failed.id })).status, "queued");

const review = await call("codex_review", { scope: "custom", value: "@drip Looking" });
assert.ok((await call("codex_interrupt", { id: review.id })).stop.confirmed_at);
assert.equal((await call("cancel_task", { task_id: review.id })).outcome, "not_cancellable");

await call("codex_wait");
await call("codex_spawn", { prompt: "never", run_at: "1h" });
assert.equal((await call("cancel_all", { kind: "codex" })).cancelled, 1);
assert.equal((await call("get_grid_forecast", { region: "gb", hours: 72 })).grid_source, "uk");
assert.equal((await call("recommend_window", { deadline: "12h", region: "GB" })).band, "very_clean");
assert.equal((await call("schedule_task", { prompt: "later", deadline: "3d", dry_run: true })).plan.via, "batch");
const deferred = await call("schedule_task", { prompt: "later", deadline: "12h", region: "GB" });
assert.equal((await call("update_deadline", { task_id: deferred.id, deadline: "13h" })).scheduled_for, deferred.scheduled_for);
assert.equal((await call("cancel_all")).cancelled, 1);

assert.equal((await call("codex_status")).tasks.length, 4);
assert.equal((await call("check_queue_status")).tasks.length, 5);

const { request } = await call("context", { action: "ingest", content: "Low water", title: "Tides", idempotency_key: "k", wait_s: 50 });
const asked = { request_id: request.id, purpose: "research", question: "water" };
assert.equal((await call("context", { action: "brief", ...asked })).passages[0].text, "Low water");
assert.equal((await call("context", { action: "save_brief", idempotency_key: "k", ...asked })).snapshot.state, "saved");
assert.equal((await call("context", { action: "cancel", request_id: request.id })).outcome, "not_cancellable");
assert.ok((await client.callTool({ name: "cancel_task", arguments: { task_id: "nope" } })).isError);

const asking = await call("agent_spawn", { agent: "codex", prompt: "@run false\n@ask Which colour?", wait_s: 50 });
assert.deepEqual(asking.question.options, ["Red", "Blue"]);
assert.equal((await call("answer_question", { id: asking.id, text: "@patch blue.txt blue", wait_s: 50 })).status, "completed");
const [looked] = (await call("codex_status", { ids: [asking.id], include: ["transcript", "diff"] })).tasks;
assert.equal(looked.transcript[0].outcome, "exit 1");
assert.match(looked.diff, /^\+blue$/m);

const { routine } = await call("codex_spawn", { prompt: "each night", every: "02:00", tz: "UTC" });
assert.equal((await call("manage_routine", { action: "remove", id: routine.id })).routine.status, "ended");

assert.deepEqual([...uncalled], []);
console.log("every tool answered on", modern ? client.getNegotiatedProtocolVersion() : "legacy");
await client.close();
