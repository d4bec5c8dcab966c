// Logs what the emulator sees of each mote, which costs the mote nothing: its frames, whether it
// computes and listens, and the totals that its own Energest can be held against.
var SAMPLE_MS = 100, watched = [], powerTracker = sim.getCooja().getPlugin("PowerTracker");
// Without a window, the tracker would throw as the motes are removed at the end.
if (!org.contikios.cooja.Cooja.isVisualized()) sim.getMoteTriggers().deleteTriggers(powerTracker);

function watch(each) {
  var radio = each.getInterfaces().getRadio();
  watched.push({mote: each, radio: radio, cycles: 0, state: ""});
  radio.getRadioEventTriggers().addTrigger(plan, function (event, source) {
    if (String(event) == "PACKET_TRANSMITTED" && !away[each.getID()]) {
      var bytes = radio.getLastPacketTransmitted().getPacketData();
      note(each.getID(), "[SIM] sent bytes=" + bytes.length + " type=" + (bytes[0] & 7));
      if (plan.captures) note(each.getID(), "[SIM] frame " + java.util.HexFormat.of().formatHex(bytes));
    }
  });
}

function sample(each) {
  var cycles = each.mote.getCPUCycles(), number = each.mote.getID();
  var isBusy = cycles - each.cycles > each.mote.getCPUFrequency() * SAMPLE_MS / 2000;
  var state = "[SIM] state busy=" + Number(isBusy) + " radio=" + Number(each.radio.isRadioOn());
  each.cycles = cycles;
  if (state != each.state && !away[number]) note(number, each.state = state);
}

// A user's simulation may also hold motes that are not emulated, and its script may add and remove some.
function isMetered(each) {
  return each instanceof org.contikios.cooja.mspmote.MspMote && powerTracker.getMoteTrackerOf(each);
}

function startMeters() {
  Java.from(sim.getMotes()).filter(isMetered).forEach(watch);
  // Once more at the end, whichever script brings it about.
  sim.getSimulationStateTriggers().addTrigger(plan, function (event, source) {
    if (String(event) != "STOP") return;
    Java.from(sim.getMotes()).forEach(function (each) {
      if (!away[each.getID()]) readMeters(each);
    });
  });
}

function readMeters(each) {
  if (!isMetered(each)) return;
  var totals = String(powerTracker.getMoteTrackerOf(each));
  function microseconds(name) {
    return Number(new RegExp(" " + name + " (\\d+) us").exec(totals)[1]);
  }
  // The tracker adds up only when the radio changes its state.
  var since = sim.getSimulationTime() - microseconds("MONITORED");
  var on = microseconds("ON") + (each.getInterfaces().getRadio().isRadioOn() ? since : 0);
  note(each.getID(), "[SIM] meters cycles=" + each.getCPUCycles() + " hz=" + each.getCPUFrequency() +
       " on_us=" + on + " tx_us=" + microseconds("TX"));
}
