// Logs every serial line, brings about the plan's faults, and ends the run a while after the last
// of them, once every link has a key at both ends. The host judges those keys afterwards.
var keyed = {}, away = {}, faultsLeft = plan.faults.length, isEnding = false;

function note(number, text) {
  log.log(sim.getSimulationTime() + " " + number + " " + text + "\n");
}

function after(ms, text) {
  GENERATE_MSG(Math.max(0, ms), "[SIM] " + text);
}

// Returns whether it is done.
function bringAbout(fault) {
  if (fault.kind != "reboot" && fault.kind != "late_join") return true;
  var target = sim.getMoteWithID(fault.mote);
  // Cooja's medium cannot end a frame whose sender has gone.
  if (target.getInterfaces().getRadio().isTransmitting()) return false;
  if (fault.kind == "late_join") {
    target.getInterfaces().getPosition().setCoordinates(fault.place[0], fault.place[1], 0);
    away[fault.mote] = false;
  }
  note(fault.mote, "[SIM] " + fault.kind);
  target.getCPU().reset();
  target.requestImmediateWakeup();
  Object.keys(keyed).forEach(function (end) {
    if (plan.ends[end].indexOf(fault.mote) >= 0) delete keyed[end];
  });
  return true;
}

if (!mote) YIELD();
plan.faults.forEach(function (fault, n) {
  if (fault.kind == "late_join") away[fault.mote] = true;
  after(fault.at_ms - sim.getSimulationTimeMillis(), "fault " + n);
});
after(plan.limit_ms - sim.getSimulationTimeMillis(), "limit");
Java.from(sim.getMotes()).forEach(watch);
after(SAMPLE_MS, "sample");

while (true) {
  var order = /^\[SIM\] (fault|sample|limit|end) ?(\d*)$/.exec(msg);
  if (!order) {
    if (!away[id]) note(id, msg);
    if (!away[id] && /\[PBC\] energy /.test(msg)) readMeters(mote);
    var key = /key v=1 peer=(\w+) /.exec(msg);
    if (key && plan.ends[id + " " + key[1]]) keyed[id + " " + key[1]] = true;
  } else if (order[1] == "sample") {
    watched.forEach(sample);
    after(SAMPLE_MS, "sample");
  } else if (order[1] == "fault") {
    if (bringAbout(plan.faults[order[2]])) faultsLeft--;
    else after(1, "fault " + order[2]);
  } else if (order[1] == "end" || !isEnding) {
    log.testOK();
  }
  if (!isEnding && !faultsLeft && Object.keys(keyed).length == Object.keys(plan.ends).length) {
    isEnding = true;
    after(plan.linger_ms, "end");
  }
  YIELD();
}
