// Logs what the emulator sees of each mote, which costs the mote nothing: its frames, whether it
// computes and listens, and the totals that its own Energest can be held against.
var SAMPLE_MS = 100, watched = [], powerTracker = sim.getCooja().getPlugin("PowerTracker");
// Without a window, the tracker would throw as the motes are removed at the end.
if (!org.contikios.cooja.Cooja.isVisualized()) sim.getMoteTriggers().deleteTriggers(powerTracker);

// Cooja gives a native mote's preamble, delimiter, length and checksum no time on the air.
var OVERHEAD_US = 8 * 32, meters = {};

// Null for a mote whose CPU cannot be metered. A native mote with contiki-pbc meters its own.
function cpuOf(each) {
  if (each instanceof org.contikios.cooja.mspmote.MspMote) {
    return {
      hz: function () { return each.getCPUFrequency(); },
      cycles: function () { return each.getCPUCycles(); },
      reset: function () { each.getCPU().reset(); },
      frameOverheadUs: 0
    };
  }
  if (!(each instanceof org.contikios.cooja.contikimote.ContikiMote)) return null;
  var memory = new org.contikios.cooja.mote.memory.VarMemory(each.getMemory());
  if (!memory.variableExists("pbc_cooja_hz")) return null;
  var hz = memory.getInt32ValueOf("pbc_cooja_hz");
  return {
    hz: function () { return hz; },
    cycles: function () { return Math.round(memory.getInt64ValueOf("pbc_cooja_awake_us") * (hz / 1e6)); },
    reset: function () { memory.setByteValueOf("pbc_cooja_must_reboot", 1); },
    frameOverheadUs: OVERHEAD_US
  };
}

function resetMote(each) {
  cpuOf(each).reset();
}

// A user's simulation may also hold motes without meters, and its script may add and remove some.
function meterOf(each) {
  var known = meters[each.getID()];
  if (known && known.mote == each) return known;
  var cpu = cpuOf(each), tracker = powerTracker.getMoteTrackerOf(each);
  if (!cpu || !tracker) return null;
  var radio = each.getInterfaces().getRadio();
  return meters[each.getID()] =
      {mote: each, cpu: cpu, radio: radio, tracker: tracker, frames: 0, cycles: 0, onUs: 0, state: ""};
}

function watch(meter) {
  var each = meter.mote, radio = meter.radio;
  watched.push(meter);
  radio.getRadioEventTriggers().addTrigger(plan, function (event, source) {
    if (String(event) == "PACKET_TRANSMITTED" && !away[each.getID()]) {
      meter.frames++;
      var bytes = radio.getLastPacketTransmitted().getPacketData();
      note(each.getID(), "[SIM] sent bytes=" + bytes.length + " type=" + (bytes[0] & 7));
      if (plan.captures) note(each.getID(), "[SIM] frame " + java.util.HexFormat.of().formatHex(bytes));
    }
  });
}

function trackedUs(meter, name) {
  return Number(new RegExp(" " + name + " (\\d+) us").exec(String(meter.tracker))[1]);
}

function radioOnUs(meter) {
  // The tracker adds up only when the radio changes its state.
  var since = sim.getSimulationTime() - trackedUs(meter, "MONITORED");
  return trackedUs(meter, "ON") + (meter.radio.isRadioOn() ? since : 0);
}

// A slot is much shorter than a sample, which must not stand for the one that it happens to fall in.
function isMostlyListening(meter) {
  var before = meter.onUs;
  meter.onUs = radioOnUs(meter);
  return meter.onUs - before > SAMPLE_MS * 500;
}

function sample(each) {
  var cycles = each.cpu.cycles(), number = each.mote.getID();
  var isBusy = cycles - each.cycles > each.cpu.hz() * SAMPLE_MS / 2000;
  var isOn = plan.is_tsch ? isMostlyListening(each) : each.radio.isRadioOn();
  var state = "[SIM] state busy=" + Number(isBusy) + " radio=" + Number(isOn);
  each.cycles = cycles;
  if (state != each.state && !away[number]) note(number, each.state = state);
}

function startMeters() {
  Java.from(sim.getMotes()).map(meterOf).filter(Boolean).forEach(watch);
  // Once more at the end, whichever script brings it about.
  sim.getSimulationStateTriggers().addTrigger(plan, function (event, source) {
    if (String(event) != "STOP") return;
    Java.from(sim.getMotes()).forEach(function (each) {
      if (!away[each.getID()]) readMeters(each);
    });
  });
}

function readMeters(each) {
  var meter = meterOf(each);
  if (!meter) return;
  var tx = trackedUs(meter, "TX") + meter.frames * meter.cpu.frameOverheadUs;
  note(each.getID(), "[SIM] meters cycles=" + meter.cpu.cycles() + " hz=" + meter.cpu.hz() +
       " on_us=" + radioOnUs(meter) + " tx_us=" + tx);
}
