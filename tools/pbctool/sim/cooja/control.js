// Logs every serial line, starts the late motes, brings about the plan's faults, and ends the run a while
// after the last of them, once the keyed links meet the goal. The host judges those keys afterwards.
var numbers = {}, away = {}, heard = {}, joined = {}, eventsLeft = plan.events.length;
// The number of each mote's notice, and of the latest.
var notices = {}, latestNotice = 0;
// Counts the times that the end was set. Only the latest holds, and only while isEnding.
var endings = 0, isEnding = false;

function note(number, text) {
  log.log(sim.getSimulationTime() + " " + number + " " + text + "\n");
}

function after(ms, text) {
  GENERATE_MSG(Math.max(0, ms), "[SIM] " + text);
}

// Returns whether it is done.
function bringAbout(event) {
  if (event.kind == "type") write(sim.getMoteWithID(event.mote), event.text);
  if (event.kind == "revoke") {
    note(event.mote, "[SIM] revoke");
    latestNotice++;
    removeMote(event.mote);
  }
  if (event.kind != "reboot" && event.kind != "late_join") return true;
  var target = sim.getMoteWithID(event.mote), place = event.place;
  // Cooja's medium cannot end a frame whose sender has gone.
  if (target.getInterfaces().getRadio().isTransmitting()) return false;
  if (place) target.getInterfaces().getPosition().setCoordinates(place[0], place[1], place[2] || 0);
  away[event.mote] = false;
  readMeters(target);
  note(event.mote, "[SIM] " + event.kind);
  if (event.is_held) target.getInterfaces().getClock().setDrift(-sim.getSimulationTime());
  else resetMote(target);
  target.requestImmediateWakeup();
  forgetKeys(event.mote);
  return true;
}

// Where the medium has no range, a link is a pair of motes that have each had a frame from the other.
function learnLinks() {
  var connection = sim.getRadioMedium().getLastConnection();
  if (!connection) return;
  var from = connection.getSource().getMote().getID();
  Java.from(connection.getDestinations()).forEach(function (radio) {
    var to = radio.getMote().getID();
    if (!peers[from] || !peers[to] || heard[to + " " + from]) return;
    heard[to + " " + from] = true;
    note(to, "[SIM] heard from=" + from);
    if (!heard[from + " " + to]) return;
    addLink(from, to);
    isEnding = false;
  });
}

function isGoalMet() {
  if (latestNotice && Object.keys(peers).some(function (each) { return notices[each] != latestNotice; })) return false;
  // Under TSCH a mote is silent until it has joined, so its links cannot have been learnt.
  if (plan.is_tsch && plan.learns_links && Object.keys(joined).length < Object.keys(peers).length) return false;
  return plan.goal == "connected" ? islandCount == 1 : linkCount > 0 && keyedCount == linkCount;
}

// testOK alone lets the simulation run on while the script's thread winds down.
function endRun() {
  sim.stopSimulation(null);
  log.testOK();
}

function readLine() {
  note(id, msg);
  if (/\[PBC\] energy /.test(msg)) readMeters(mote);
  var key = /\[PBC\] key v=1 peer=(\w+) .*fingerprint=(\w+) /.exec(msg);
  if (key) hold(id, numbers[key[1]], key[2]);
  var loss = /\[PBC\] unkeyed v=1 peer=(\w+) /.exec(msg);
  if (loss) hold(id, numbers[loss[1]], "");
  var notice = /\[PBC\] notice v=1 status=\d+ number=(\d+) /.exec(msg);
  if (notice) notices[id] = Number(notice[1]);
  // A mote ends all its sessions as it joins, so its keys are of no use from the moment it leaves.
  var move = peers[id] && /\[PBC\] (joined|left) v=1/.exec(msg);
  if (move) forgetKeys(id);
  if (move && move[1] == "joined") joined[id] = true;
  // A new key also parts a link's ends for a moment, but that must not start the wait again.
  if ((loss || move) && !isGoalMet()) isEnding = false;
}

if (!mote) YIELD();
Object.keys(plan.addresses).forEach(function (number) {
  numbers[plan.addresses[number]] = Number(number);
  addMote(number);
});
plan.links.forEach(function (link) { addLink(link[0], link[1]); });
plan.events.forEach(function (event, n) {
  if (event.kind == "late_join") away[event.mote] = true;
  after(event.at_ms - sim.getSimulationTimeMillis(), "event " + n);
});
if (plan.limit_ms) after(plan.limit_ms - sim.getSimulationTimeMillis(), "limit");
startMeters();
if (plan.learns_links) sim.getRadioMedium().getRadioTransmissionTriggers().addTrigger(plan, learnLinks);
after(SAMPLE_MS, "sample");

while (true) {
  var order = /^\[SIM\] (begin|event|sample|limit|end) ?(\d*)$/.exec(msg);
  if (!order) {
    if (!away[id]) readLine();
  } else if (order[1] == "sample") {
    watched.forEach(sample);
    after(SAMPLE_MS, "sample");
  } else if (order[1] == "event") {
    if (bringAbout(plan.events[order[2]])) eventsLeft--;
    else after(1, "event " + order[2]);
  } else if (order[1] == "limit") {
    if (!isEnding) endRun();
    after(1000, "limit");
  } else if (order[1] == "end" && isEnding && order[2] == endings) {
    if (isGoalMet()) endRun();
    isEnding = false;
  }
  if (plan.linger_ms && !isEnding && !eventsLeft && isGoalMet()) {
    isEnding = true;
    after(plan.linger_ms, "end " + ++endings);
  }
  YIELD();
}
