// Keeps the motes that start later switched off: Cooja runs no mote whose clock is before zero.
// That must be arranged before the simulation starts, but Cooja calls YIELD before a script's first line,
// and returns from it only when a mote prints. This declaration is hoisted above that call, and so gets it.
var hasYielded;

function YIELD() {
  if (!hasYielded) sim.invokeSimulationThread(holdBack);
  hasYielded = true;
  this.YIELD();
}

function holdBack() {
  var A_YEAR_US = 365 * 86400e6;
  heldMotes().forEach(function (number) {
    sim.getMoteWithID(number).getInterfaces().getClock().setDrift(-A_YEAR_US);
  });
  log.generateMsg(sim.getMote(0), 0, "[SIM] begin");
}
