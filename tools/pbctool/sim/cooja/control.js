// Logs every serial line, brings about the plan's faults, and ends the run a while after the last
// of them, once every link has a key at both ends. The host judges those keys afterwards.
var keyed = {}, away = {}, heard = {}, faultsLeft = plan.faults.length;
// Counts the times that the end was set. Only the latest holds, and only while isEnding.
var endings = 0, isEnding = false;

function note(number, text) {
  log.log(sim.getSimulationTime() + " " + number + " " + text + "\n");
}

function after(ms, text) {
  GENERATE_MSG(Math.max(0, ms), "[SIM] " + text);
}

// Returns whether it is done.
function bringAbout(fault) {
  if (fault.kind != "reboot" && fault.kind != "late_join") return true;
  var target = sim.getMoteWithID(fault.mote), place = fault.place;
  // Cooja's medium cannot end a frame whose sender has gone.
  if (target.getInterfaces().getRadio().isTransmitting()) return false;
  if (fault.kind == "late_join") {
    target.getInterfaces().getPosition().setCoordinates(place[0], place[1], place[2] || 0);
    away[fault.mote] = false;
  }
  readMeters(target);
  note(fault.mote, "[SIM] " + fault.kind);
  target.getCPU().reset();
  target.requestImmediateWakeup();
  Object.keys(keyed).forEach(function (end) {
    if (!plan.ends[end] || plan.ends[end].indexOf(fault.mote) >= 0) delete keyed[end];
  });
  return true;
}

// Where the medium has no range, a link is a pair of motes that have each had a frame from the other.
function learnLinks() {
  var connection = sim.getRadioMedium().getLastConnection();
  if (!connection) return;
  var from = connection.getSource().getMote().getID();
  Java.from(connection.getDestinations()).forEach(function (radio) {
    var to = radio.getMote().getID();
    if (!plan.addresses[from] || !plan.addresses[to] || heard[to + " " + from]) return;
    heard[to + " " + from] = true;
    note(to, "[SIM] heard from=" + from);
    if (!heard[from + " " + to]) return;
    plan.ends[to + " " + plan.addresses[from]] = [to, from];
    plan.ends[from + " " + plan.addresses[to]] = [from, to];
    isEnding = false;
  });
}

function isAllKeyed() {
  var ends = Object.keys(plan.ends);
  return ends.length > 0 && ends.every(function (end) { return keyed[end]; });
}

if (!mote) YIELD();
plan.faults.forEach(function (fault, n) {
  if (fault.kind == "late_join") away[fault.mote] = true;
  after(fault.at_ms - sim.getSimulationTimeMillis(), "fault " + n);
});
if (plan.limit_ms) after(plan.limit_ms - sim.getSimulationTimeMillis(), "limit");
startMeters();
if (plan.learns_links) sim.getRadioMedium().getRadioTransmissionTriggers().addTrigger(plan, learnLinks);
after(SAMPLE_MS, "sample");

while (true) {
  var order = /^\[SIM\] (fault|sample|limit|end) ?(\d*)$/.exec(msg);
  if (!order) {
    if (!away[id]) note(id, msg);
    if (!away[id] && /\[PBC\] energy /.test(msg)) readMeters(mote);
    var key = /key v=1 peer=(\w+) /.exec(msg);
    if (key) keyed[id + " " + key[1]] = true;
  } else if (order[1] == "sample") {
    watched.forEach(sample);
    after(SAMPLE_MS, "sample");
  } else if (order[1] == "fault") {
    if (bringAbout(plan.faults[order[2]])) faultsLeft--;
    else after(1, "fault " + order[2]);
  } else if (order[1] == "limit") {
    if (!isEnding) log.testOK();
    after(1000, "limit");
  } else if (isEnding && order[2] == endings) {
    log.testOK();
  }
  if (plan.linger_ms && !isEnding && !faultsLeft && isAllKeyed()) {
    isEnding = true;
    after(plan.linger_ms, "end " + ++endings);
  }
  YIELD();
}
